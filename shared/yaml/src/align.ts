import type { Node } from './nodes.ts';
import { equal, type Value } from './value.ts';

/**
 * For each list item that was read, the index in `items` that it becomes, or undefined if it is gone.
 * The indexes rise, so items that changed places are rewritten.
 */
export function alignItems(nodes: readonly Node[], items: readonly Value[]): (number | undefined)[] {
  const fates = nodes.map((): number | undefined => undefined);
  let nextNode = 0;
  let nextItem = 0;
  const alignGap = (nodesEnd: number, itemsEnd: number): void => {
    const same = (node: number, item: number): boolean => equal(nodes[node]?.value, items[item]);
    while (nextNode < nodesEnd && nextItem < itemsEnd && same(nodesEnd - 1, itemsEnd - 1)) {
      fates[--nodesEnd] = --itemsEnd;
    }
    while (nextNode < nodesEnd && nextItem < itemsEnd) {
      const surplus = nodesEnd - nextNode - (itemsEnd - nextItem);
      if (surplus === 0 || same(nextNode, nextItem)) fates[nextNode++] = nextItem++;
      else if (surplus > 0) nextNode++;
      else nextItem++;
    }
  };
  for (const [position, index] of knownIndexes(nodes, items).entries()) {
    if (index === undefined || index < nextItem) continue;
    alignGap(position, index);
    fates[position] = index;
    nextNode = position + 1;
    nextItem = index + 1;
  }
  alignGap(nodes.length, items.length);
  return fates;
}

/** Where each item that was read is now, if there is no doubt: it is the same object, or a scalar that stands once. */
export function knownIndexes(nodes: readonly Node[], items: readonly Value[]): (number | undefined)[] {
  const indexOf = new Map<Value, number | undefined>();
  for (const [index, item] of items.entries()) indexOf.set(item, indexOf.has(item) ? undefined : index);
  const seen = new Set<Value>();
  for (const { value } of nodes) {
    if (seen.has(value)) indexOf.delete(value);
    seen.add(value);
  }
  return nodes.map(({ value }) => indexOf.get(value));
}
