import { child, isCollection, type Node, type YamlDocument } from '@krm-fleet/yaml';

/** All else in a Secret is hidden, so that a misspelt or misindented field gives nothing away. */
const PUBLIC_FIELDS = new Set(['apiVersion', 'kind', 'metadata', 'type', 'immutable']);
const PUBLIC_METADATA =
  /^(?:name|generateName|namespace|labels|annotations|finalizers|ownerReferences|managedFields|uid|resourceVersion|\w+Timestamp)$/;
/** A reference to a Secret has none of these. */
const OWN_FIELDS = ['metadata', 'data', 'stringData'];
const APPLIED_COPY = 'kubectl.kubernetes.io/last-applied-configuration';

/** The nodes of a stream that hold a Secret's data, wherever the Secret stands and however it is spelt. */
export class SecretNodes {
  readonly found = new Set<Node>();
  /** The Secrets themselves. */
  readonly holders = new Set<Node>();
  /** Each text under an anchor that a Secret's data has or uses. An edit may spell out an alias to it. */
  readonly sharedTexts = new Set<string>();
  private readonly anchors = new Map<string, Node>();
  private readonly targets = new Map<Node, Node>();

  constructor(documents: readonly YamlDocument[]) {
    const roots = documents.flatMap(({ root }) => root ?? []);
    for (const root of roots) this.link(root);
    for (const root of roots) this.search(root);
  }

  private link(node: Node): void {
    if (typeof node.keyNode === 'object') this.link(node.keyNode);
    const target = node.type === 'alias' && this.anchors.get(node.name);
    if (target) this.targets.set(node, target);
    if (node.anchor !== undefined) this.anchors.set(node.anchor, node);
    if (isCollection(node)) for (const inner of node.children) this.link(inner);
  }

  private search(node: Node): void {
    if (node.type === 'scalar' && embedsSecret(node.value)) this.hide(node);
    if (!isCollection(node)) return;
    const kind = kindOf(node.value);
    if (kind === 'secret' && OWN_FIELDS.some((key) => child(node.value, key) !== undefined))
      this.hideSecret(node);
    if (kind === 'secretlist') for (const item of this.under(node, 'items')) this.hideSecret(item);
    for (const generator of kind === 'secretgenerator' ? [node] : this.under(node, 'secretGenerator'))
      this.hideField(generator, 'literals');
    if (kindOf(child(node.value, 'target')) === 'secret') this.hideField(node, 'patch');
    for (const inner of node.children) this.search(inner);
  }

  private hideSecret(secret: Node): void {
    this.holders.add(secret);
    for (const field of this.entries(secret)) if (!PUBLIC_FIELDS.has(field.key)) this.hide(field);
    for (const field of this.under(secret, 'metadata')) {
      if (PUBLIC_METADATA.test(field.key)) this.hideField(field, APPLIED_COPY);
      else this.hide(field);
    }
  }

  private hideField(map: Node, key: string): void {
    for (const field of this.entries(map)) if (field.key === key) this.hide(field);
  }

  private hide(node: Node): void {
    if (this.found.has(node)) return;
    this.found.add(node);
    this.followAnchors(node, false);
  }

  private followAnchors(node: Node, shared: boolean): void {
    const target = this.targets.get(node);
    if (target) this.hide(target);
    const isShared = shared || node.anchor !== undefined;
    if (isCollection(node)) for (const inner of node.children) this.followAnchors(inner, isShared);
    else if (isShared && node.type === 'scalar' && node.value) this.sharedTexts.add(String(node.value));
  }

  private under(map: Node, key: string): Node[] {
    return this.entries(map).flatMap((field) => (field.key === key ? this.entries(field) : []));
  }

  /** The children of a map or list, through aliases and merges. */
  private entries(node: Node): Node[] {
    const target = this.targets.get(node) ?? node;
    if (!isCollection(target)) return [];
    return target.children.flatMap((entry) => {
      if (entry.keyNode !== 'merge') return [entry];
      const sources = (this.targets.get(entry) ?? entry).type === 'list' ? this.entries(entry) : [entry];
      return sources.flatMap((source) => this.entries(source));
    });
  }
}

function kindOf(value: unknown): string | undefined {
  const kind = child(value, 'kind');
  return typeof kind === 'string' ? kind.toLowerCase() : undefined;
}

/** A manifest inside a string, such as an inline patch. */
export function embedsSecret(value: unknown): boolean {
  return (
    typeof value === 'string' &&
    /\bkind["']?: *["']?Secret\b/.test(value) &&
    /\b(?:data|stringData)["']?:/.test(value)
  );
}
