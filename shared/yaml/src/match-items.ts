import { addTo } from './multimap.ts';
import { child, equal, isContainer, isMap, type Container, type Value } from './value.ts';
import { fingerprint } from './walk.ts';

/** From a copy of a map or list to the one that it was made of. */
export type Originals = ReadonlyMap<Container, Container>;

/** The keys of a list's items that are tried, which bounds the time. */
const MOST_KEYS = 12;

/**
 * For each item of `now`, its index in `old`, if it was there. An item is known by being the same object, else by
 * being equal, else by its name or another value that it alone has, else by its place.
 */
export function matchItems(
  old: readonly Value[],
  now: readonly Value[],
  originals?: Originals,
): (number | undefined)[] {
  if (old.length === 1 && now.length === 1) return [0];
  const former = now.map((): number | undefined => undefined);
  const free = new Set(old.keys());
  const pairBy = (
    signature: (item: Value, index: number, list: readonly Value[]) => unknown,
    mustBeUnique = false,
  ): void => {
    if (free.size === 0) return;
    const [olds, news] = [new Map<unknown, number[]>(), new Map<unknown, number[]>()];
    for (const index of free) addTo(olds, signature(old[index] ?? null, index, old), index);
    for (const [index, item] of now.entries())
      if (former[index] === undefined) addTo(news, signature(item, index, now), index);
    news.delete(undefined);
    for (const [shared, indexes] of news) {
      const candidates = olds.get(shared) ?? [];
      if (mustBeUnique && (indexes.length > 1 || candidates.length > 1)) continue;
      for (const [position, index] of indexes.slice(0, candidates.length).entries())
        free.delete((former[index] = candidates[position] ?? -1));
    }
  };

  pairBy((item) => (isContainer(item) ? (originals?.get(item) ?? item) : undefined));
  if (old.length > 1 || now.length > 1) {
    for (const [index, item] of now.entries())
      if (former[index] === undefined && free.has(index) && equal(old[index], item))
        free.delete((former[index] = index));
    pairBy((item, index, list) => `${list.length - index} ${fingerprint(item)}`);
    pairBy(fingerprint);
    const keys = new Set(['name', ...[...free].flatMap((index) => keysIn(old[index]))]);
    for (const key of [...keys].slice(0, MOST_KEYS))
      pairBy((item) => (child(item, key) === undefined ? undefined : fingerprint(child(item, key))), true);
  }
  if (old.length === now.length) pairBy((_, index) => index);
  return former;
}

function keysIn(item: Value | undefined): string[] {
  return isMap(item) ? Object.keys(item) : [];
}
