import { isCollection, type Node } from './nodes.ts';
import { equal, isContainer, type Value } from './value.ts';

/**
 * For each list item that was read, the index in `items` that it becomes, or undefined if it is gone.
 * The indexes rise, so items that changed places are rewritten.
 */
export function alignItems(nodes: readonly Node[], items: readonly Value[]): (number | undefined)[] {
  const indexOf = new Map<Value, number>();
  for (const [index, item] of items.entries()) if (isContainer(item)) indexOf.set(item, index);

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
  for (const [position, node] of nodes.entries()) {
    const index = isCollection(node) ? indexOf.get(node.value) : undefined;
    if (index === undefined || index < nextItem) continue;
    alignGap(position, index);
    fates[position] = index;
    nextNode = position + 1;
    nextItem = index + 1;
  }
  alignGap(nodes.length, items.length);
  return fates;
}
