import { DocumentFault } from './errors.ts';
import { markOfScalar, readsAsString } from './kustomize/schema.ts';
import { editMarks, markTypedKey, setMark, type Mark } from './marks.ts';
import { applyMerge } from './merge.ts';
import type { CollectionNode, Node } from './nodes.ts';
import { isIndexLike, markOfSpelling, newMap, type Mapping, type Value } from './value.ts';

/** How one document's nodes become data. */
export interface Reading {
  text: string;
  kustomize: boolean;
  /** kubectl ends the last line before it parses. kustomize does not, so a block there has no final newline. */
  endsLastLine: boolean;
  onDuplicateKey: ((key: string, offset: number) => 'first' | 'last') | undefined;
}

export function listOf({ children, flow }: CollectionNode, reading: Reading): Value[] {
  const list = children.map((item) => item.value);
  children.forEach((item, index) => {
    const mark = markOfNode(item, flow, reading);
    if (mark) setMark(list, index, mark);
  });
  return list;
}

export function mapOf(node: CollectionNode, reading: Reading): Mapping {
  const map = newMap();
  let merges = false;
  let numericKeys = false;
  for (const entry of node.children) {
    const { key, value } = entry;
    if (entry.keyNode === 'merge') {
      merges = true;
      continue;
    }
    if (map[key] !== undefined) {
      if (!reading.onDuplicateKey)
        throw new DocumentFault(`duplicate key "${key}"; remove one of the two`, entry.lead);
      if (reading.onDuplicateKey(key, entry.lead) === 'first') continue;
      setMark(map, key, undefined);
    }
    map[key] = value;
    const mark = (reading.kustomize || typeof value !== 'string') && markOfNode(entry, node.flow, reading);
    if (mark) setMark(map, key, mark);
    if (reading.kustomize && !readsAsString(key) && reading.text.startsWith(key, entry.lead) && key !== '')
      markTypedKey(map, key);
    numericKeys ||= key < ':' && isIndexLike(key);
  }
  if (numericKeys) editMarks(map).order = node.children.map((entry) => entry.key);
  if (merges) applyMerge(node, map);
  return map;
}

function markOfNode(node: Node, inFlow: boolean, { text, kustomize }: Reading): Mark | undefined {
  const scalar = node.type === 'alias' ? node.scalar : node;
  if (scalar?.type !== 'scalar') return undefined;
  if (kustomize) return markOfScalar(scalar, text, inFlow);
  if (typeof scalar.value === 'string' || scalar.start === scalar.end) return undefined;
  return markOfSpelling(scalar.value, text.slice(scalar.start, scalar.end));
}
