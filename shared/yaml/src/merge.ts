import { DocumentFault } from './errors.ts';
import type { CollectionNode } from './nodes.ts';
import { copyChild, isMap, keysOf, type Mapping, type Value } from './value.ts';

/** Fills in the keys that a map inherits through `<<`. */
export function applyMerge(node: CollectionNode, map: Mapping): void {
  for (const entry of node.children) {
    if (entry.keyNode !== 'merge') continue;
    if (!inherit(map, entry.value)) {
      throw new DocumentFault('the merge key << needs a map, or a list of maps', entry.lead);
    }
  }
}

/** Copies from a merge key's value the keys that `map` lacks. False if that value cannot be merged. */
export function inherit(map: Mapping, merged: Value | undefined): boolean {
  const sources = Array.isArray(merged) ? merged : [merged];
  if (!sources.every(isMap)) return false;
  for (const source of sources) {
    for (const key of keysOf(source)) {
      if (map[key] === undefined) copyChild(map, key, source, key);
    }
  }
  return true;
}
