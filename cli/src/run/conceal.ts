import { SHORTEST_CONCEALED, TextSearch, type Session } from '@krm-fleet/runtime';
import { child, isCollection, nearestNode, type Node, type Value } from '@krm-fleet/yaml';
import { SecretNodes } from '../diff/secret-nodes.ts';
import type { ManifestFile } from '../files/read.ts';

/** An alias can carry a Secret's value into another resource. */
export function concealSharedTexts(session: Session, files: readonly ManifestFile[]): void {
  for (const { text, manifest } of files) {
    if (!text.includes('&') || !text.includes('Secret')) continue;
    for (const shared of new SecretNodes(manifest.documents).sharedTexts) session.secrets.add(shared);
  }
}

/** A field that now holds a copy of a secret most likely held the previous secret. */
export function concealFormerCopies(session: Session): void {
  if (session.secrets.size === 0) return;
  const secrets = new TextSearch(session.secrets);
  const visit = (node: Node, value: Value | undefined): void => {
    if (isCollection(node)) {
      for (const [index, inner] of node.children.entries())
        visit(inner, child(value, node.type === 'list' ? index : inner.key));
    } else if (node.value !== value && typeof value !== 'object' && typeof node.value !== 'object') {
      const former = String(node.value);
      if (former.length >= SHORTEST_CONCEALED && secrets.occursIn(String(value))) session.secrets.add(former);
    }
  };
  for (const { resources } of session.manifests)
    for (const [resource, { document, path }] of resources)
      if (document.root) visit(nearestNode(document.root, path), resource);
}
