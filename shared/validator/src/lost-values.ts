import { isSecret, type Resource } from '@krm-fleet/kubernetes';
import type { Origin } from '@krm-fleet/runtime';
import { isCollection, nearestNode, valueAt, type Node } from '@krm-fleet/yaml';
import type { FieldError } from './verdict.ts';

const STANDARD_TAG = /^(?:!!|!<tag:yaml\.org,2002:)(?:str|binary|null|int|float|bool|timestamp)>?$/;
const TOUCHING_COMMENT = /[ \t]+#[^\s]/y;

/** Unquoted passwords that YAML takes for syntax. The API server accepts what is left, which is often nothing. */
export function lostSecretValues(resource: Resource, { document, path }: Origin): FieldError[] {
  // In a build, asking for the root parses the file again.
  const root = isSecret(resource) ? document.root : undefined;
  if (!root) return [];
  return ['data', 'stringData'].flatMap((field) => {
    const map = nearestNode(root, [...path, field]);
    if (map.key !== field || !isCollection(map)) return [];
    return map.children.flatMap((node): FieldError[] => {
      const syntax = misreadAs(node, document.text);
      // An earlier step may have given it a value.
      if (syntax === undefined || valueAt(resource, [field, node.key]) !== node.value) return [];
      const message = `Invalid value: YAML reads its start as ${syntax}, so the cluster would not get it; quote it`;
      return [{ type: 'schema', path: [field, node.key], field: `${field}[${node.key}]`, message }];
    });
  });
}

function misreadAs(node: Node, text: string): string | undefined {
  if (node.type !== 'scalar') return undefined;
  const properties = text.slice(node.head, node.start).split(/\s#/)[0]?.split(/\s+/) ?? [];
  if (properties.some((word) => word.startsWith('!') && !STANDARD_TAG.test(word))) return 'a tag (!)';
  if (node.start < node.end) return undefined;
  if (node.anchor !== undefined) return 'an anchor (&)';
  TOUCHING_COMMENT.lastIndex = node.end;
  return TOUCHING_COMMENT.test(text) ? 'a comment (#)' : undefined;
}
