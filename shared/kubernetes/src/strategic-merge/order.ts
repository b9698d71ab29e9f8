// The order of a merged list. It is kustomize's, because later JSON patches address items by index, except
// where that order would break something.
import { addTo, child, type Value } from '@krm-fleet/yaml';
import type { Pair } from './dialect.ts';
import { identityOf, itemOf, type KeyedList } from './keyed-list.ts';

/** Lists whose items can use only those before them: the field that does so, and how it names one. */
const REFERENCES = new Map([
  ['env', { field: 'value', pattern: /\$\$|\$\(([^)]*)\)/g }],
  ['variables', { field: 'expression', pattern: /\bvariables\.(\w+)/g }],
]);

const isPatched = ({ from }: Pair): boolean => from.length > 0;
const isNew = ({ item }: Pair): boolean => item === undefined;

/** `pairs` has the old items in their order, and then the new ones. */
export function orderPairs(pairs: Pair[], list: KeyedList, field: string): Pair[] {
  if (field === 'initContainers') return inStartingOrder(pairs);
  if (REFERENCES.has(field)) return inReferenceOrder(pairs, list, field);
  return keepsPlaces(list) ? newFirst(pairs) : patchFirst(pairs);
}

export function patchFirst(pairs: readonly Pair[]): Pair[] {
  const patched = pairs.filter(isPatched).sort((a, b) => (a.from[0] ?? 0) - (b.from[0] ?? 0));
  return [...patched, ...pairs.filter((pair) => !isPatched(pair))];
}

function newFirst(pairs: readonly Pair[]): Pair[] {
  return [...pairs.filter(isNew), ...pairs.filter((pair) => !isNew(pair))];
}

/**
 * Old items stay where they are once any item has a second key. A patch that names a port both with and
 * without one has no order in kustomize, which loses one of the two.
 */
function keepsPlaces({ items, patches, keys }: KeyedList): boolean {
  const hasOtherKey = (item: Value) => keys.slice(1).some((key) => child(item, key) != null);
  if (!items.some(hasOtherKey) && !patches.some(hasOtherKey)) return false;
  const short = new Set(
    patches.filter((patch) => !hasOtherKey(patch)).map((patch) => identityOf(patch, keys)),
  );
  return !patches.some((patch) => hasOtherKey(patch) && short.has(identityOf(patch, keys)));
}

/** An init container does not overtake one that the patch does not name. */
function inStartingOrder(pairs: readonly Pair[]): Pair[] {
  const places = new Map(pairs.map((pair, place) => [pair, isNew(pair) ? -1 : place]));
  const ordered = new Set<Pair>();
  let next = 0;
  for (const pair of patchFirst(pairs)) {
    for (; next < (places.get(pair) ?? -1); next++) {
      const earlier = pairs[next];
      if (earlier && !isPatched(earlier)) ordered.add(earlier);
    }
    ordered.add(pair);
  }
  return [...ordered];
}

/** An old variable that cannot go first stays where it was, and a new one follows the last that it uses. */
function inReferenceOrder(pairs: readonly Pair[], list: KeyedList, field: string): Pair[] {
  const preferred = patchFirst(pairs);
  const needs = needsOf(pairs, preferred, list, field);
  const first = new Set<Pair>();
  for (const pair of preferred.filter(isPatched))
    if (needs.get(pair)?.every((need) => first.has(need))) first.add(pair);

  const ordered = new Set(first);
  const waiting = new Map<Pair, Pair[]>();
  const rest = newFirst(pairs).filter((pair) => !first.has(pair));
  for (const start of rest) {
    const queue = [start];
    for (const pair of queue) {
      const missing = needs.get(pair)?.find((need) => !ordered.has(need));
      if (!missing) {
        ordered.add(pair);
        for (const next of waiting.get(pair) ?? []) queue.push(next);
      } else addTo(waiting, missing, pair);
    }
  }
  // Variables that use each other have no right order.
  return ordered.size === pairs.length ? [...ordered] : [...first, ...rest];
}

/** What each item refers to, and finds before it in either order. */
function needsOf(
  pairs: readonly Pair[],
  preferred: readonly Pair[],
  { patches, keys }: KeyedList,
  field: string,
) {
  const { field: source = '', pattern = /$^/g } = REFERENCES.get(field) ?? {};
  const needs = new Map(pairs.map((pair): [Pair, Pair[]] => [pair, []]));
  for (const order of [pairs, preferred]) {
    const before = new Map<Value | undefined, Pair>();
    for (const pair of order) {
      const texts = [pair.item, ...pair.from.map((index) => patches[index])].map((item) =>
        child(item, source),
      );
      const text = texts.findLast((value) => value !== undefined);
      for (const [, name] of typeof text === 'string' ? text.matchAll(pattern) : []) {
        const need = name === undefined ? undefined : before.get(name);
        if (need) needs.get(pair)?.push(need);
      }
      before.set(identityOf(itemOf(pair, patches), keys), pair);
    }
  }
  return needs;
}

/** For `$setElementOrder`: the indexes of `items`, with those that `order` names sorted among their places. */
export function reorder(
  items: readonly Value[],
  order: readonly Value[],
  keys?: readonly string[],
): number[] {
  const ranks = new Map(order.map((item, rank) => [identityOf(item, keys), rank]));
  const rankOf = (index: number): number => ranks.get(identityOf(items[index], keys)) ?? -1;
  const indexes = [...items.keys()];
  const lastFirst = indexes
    .filter((index) => rankOf(index) >= 0)
    .sort((a, b) => rankOf(a) - rankOf(b))
    .reverse();
  return indexes.map((index) => (rankOf(index) >= 0 ? (lastFirst.pop() ?? index) : index));
}
