import { DocumentFault } from './errors.ts';
import { applyMerge } from './merge.ts';
import type { CollectionNode, Node } from './nodes.ts';
import {
  isIndexLike,
  newMap,
  rememberOrder,
  rememberSpelling,
  type Container,
  type Key,
  type Mapping,
  type Value,
} from './value.ts';

export function listOf({ children }: CollectionNode, text: string): Value[] {
  const list = children.map((item) => item.value);
  children.forEach((item, index) => keepSpelling(item, text, list, index));
  return list;
}

export function mapOf(node: CollectionNode, text: string): Mapping {
  const map = newMap();
  let merges = false;
  let numericKeys = false;
  for (const entry of node.children) {
    const { key } = entry;
    if (entry.keyNode === 'merge') merges = true;
    else if (map[key] !== undefined)
      throw new DocumentFault(`duplicate key "${key}"; remove one of the two`, entry.lead);
    else {
      map[key] = entry.value;
      keepSpelling(entry, text, map, key);
      numericKeys ||= isIndexLike(key);
    }
  }
  if (numericKeys)
    rememberOrder(
      map,
      node.children.map((entry) => entry.key),
    );
  if (merges) applyMerge(node, map);
  return map;
}

function keepSpelling(node: Node, text: string, container: Container, key: Key): void {
  if (typeof node.value === 'string' || typeof node.value === 'object') return;
  const source = node.type === 'alias' ? node.spelling : text.slice(node.start, node.end);
  if (source !== String(node.value)) rememberSpelling(container, key, source);
}
