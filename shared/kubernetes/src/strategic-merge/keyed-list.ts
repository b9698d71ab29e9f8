import {
  addTo,
  child,
  equal,
  isContainer,
  isMap,
  keysOf,
  textOf,
  type Mapping,
  type Value,
} from '@krm-fleet/yaml';
import { InputError } from '../input-error.ts';
import type { Pair, PatchedList } from './dialect.ts';
import { actionOf, isMarker } from './directives.ts';

/** What the API server fills in for a key that is left out. */
const KEY_DEFAULTS: Record<string, string | undefined> = { protocol: 'TCP' };

/** Merge keys whose repeats the API server refuses, or reads as one item. */
const UNIQUE_KEYS = new Set(['name', 'mountPath', 'devicePath', 'port', 'topologyKey', 'uid']);

/** A keyed list, and a patch for it. */
export interface KeyedList {
  items: readonly Value[];
  patches: Value[];
  keys: readonly string[];
}

/** Of the pairs that share a patch item's merge key, those that it means. A change goes to the first. */
export type Matcher = (patch: Mapping, candidates: Pair[], list: KeyedList) => Pair[];

/** The text of an item's merge key; in a list of scalars, the item itself. */
export function identityOf(item: Value | undefined, [mergeKey]: readonly string[] = []): Value | undefined {
  return mergeKey !== undefined && isContainer(item) ? textOf(item, mergeKey) : item;
}

export function keyOf(item: Value | undefined, key: string): string | undefined {
  return (isMap(item) ? textOf(item, key) : undefined) ?? KEY_DEFAULTS[key];
}

/** Unlike a container's ports or a pod's host aliases, such a list has no use for a key twice. */
export function isUnique([mergeKey = '']: readonly string[]): boolean {
  return UNIQUE_KEYS.has(mergeKey);
}

/** The resource's item, or for a new one the patch's. */
export function itemOf({ item, from: [first = -1] }: Pair, patches: readonly Value[]): Value | undefined {
  return item ?? patches[first];
}

/** The items that stay, in their order, and then the new ones. */
export function pairItems(list: KeyedList, match: Matcher): Pair[] {
  const { items, patches, keys } = list;
  const pairs = new Set<Pair>();
  const byMergeKey = new Map<Value | undefined, Pair[]>();
  const append = (pair: Pair): void => {
    const identity = identityOf(itemOf(pair, patches), keys);
    pairs.add(pair);
    addTo(byMergeKey, identity, pair);
  };
  const find = (patch: Mapping): Pair[] => {
    const candidates = (byMergeKey.get(identityOf(patch, keys)) ?? []).filter((pair) => pairs.has(pair));
    return candidates.length === 0 ? [] : match(patch, candidates, list);
  };
  for (const item of items) append({ item, from: [] });

  const keyed = patches.flatMap((patch, index) => {
    if (isMarker(patch)) return [];
    if (isMap(patch) && identityOf(patch, keys) !== undefined) return [{ patch, index }];
    throw new InputError(`needs a "${keys[0]}", which says what item it is for`, patches, [index]);
  });
  // Deletions come first, so that one patch can take an item out and put a new one in.
  for (const { patch } of keyed)
    if (actionOf(patch) === 'delete') for (const pair of find(patch)) pairs.delete(pair);
  for (const { patch, index } of keyed) {
    if (actionOf(patch) === 'delete') continue;
    const [pair] = find(patch);
    if (pair) pair.from.push(index);
    else append({ from: [index] });
  }
  return [...pairs];
}

/** Port 53 over UDP is not port 53 over TCP, and a port that names no protocol is TCP. */
export const matchByKeys: Matcher = (patch, candidates, { patches, keys }) => {
  const valueOf = (pair: Pair, key: string) => child(itemOf(pair, patches), key);
  const same = candidates.filter((pair) =>
    keys.every(
      (key) => keyOf(patch, key) === undefined || keyOf(patch, key) === keyOf(itemOf(pair, patches), key),
    ),
  );
  if (actionOf(patch) === 'delete') return same;
  if (same.length === 0) {
    // Changes to the only port of that number may leave out its protocol, unless they name another port.
    const [only] = candidates;
    const isChange = keysOf(patch).length > 1 && keys.some((key) => patch[key] === undefined);
    if (!only || candidates.length > 1 || only.from.length > 0 || !isChange) return [];
    const hasSibling = patches.some(
      (other) => other !== patch && identityOf(other, keys) === identityOf(patch, keys),
    );
    return !hasSibling && (patch.name ?? valueOf(only, 'name')) === valueOf(only, 'name') ? [only] : [];
  }
  // Of repeated variables, the last one counts.
  if (isUnique(keys)) return same.slice(-1);
  const free = same.filter(({ from }) => from.length === 0);
  return [
    ...same.filter((pair) => equal(itemOf(pair, patches), patch)),
    ...same.filter((pair) => patch.name !== undefined && patch.name === valueOf(pair, 'name')),
    ...free,
  ];
};

/** A list of scalars is a set. */
export function pairScalars({ items = [], patches = [] }: PatchedList): Pair[] {
  const pairs = new Map<Value, Pair>(items.map((item) => [item, { item, from: [] }]));
  for (const [index, patch] of patches.entries()) {
    if (isMarker(patch) || pairs.get(patch)?.from.length) continue;
    pairs.set(patch, { item: pairs.get(patch)?.item, from: [index] });
  }
  return [...pairs.values()];
}
