import { idOf, nameOf, type Resource } from '@krm-fleet/kubernetes';
import type { Item } from '@krm-fleet/runtime';
import { addTo } from '@krm-fleet/yaml';

export interface Pair {
  before: Item | undefined;
  after: Item | undefined;
}

/** kustomize spells a hash with these, so that it is no word. */
export const ANY_HASH = /[2456789bcdfghkmt]{10}/g;
const HASH = new RegExp(`-(${ANY_HASH.source})(?=$|[-.])`, 'g');

/** The hashes of its content that a generated resource has in its name. */
export function hashesOf({ value, isNew }: Pick<Item, 'value' | 'isNew'>): string[] {
  if (!isNew && value.kind !== 'ConfigMap' && value.kind !== 'Secret') return [];
  return [...nameOf(value).matchAll(HASH)].map(([, hash = '']) => hash);
}

function nameWithoutHash(item: Item): string {
  return hashesOf(item).reduce((name, hash) => name.replace(`-${hash}`, ''), nameOf(item.value));
}

function keyOf(resource: Resource, name: string): string {
  const { group, kind, namespace } = idOf(resource);
  return JSON.stringify([kind, namespace ?? '', name, group]);
}

/** Pairs resources by identity, and then by identity without a hash. The order is that of gathering. */
export function pairUp(before: readonly Item[], after: readonly Item[]): Pair[] {
  const pairs: Pair[] = after.map((item) => ({ before: undefined, after: item }));
  let left = before;
  for (const nameFor of [({ value }: Item) => nameOf(value), nameWithoutHash]) {
    const waiting = new Map<string, Pair[]>();
    for (const pair of pairs.toReversed()) {
      const key = pair.after && !pair.before ? keyOf(pair.after.value, nameFor(pair.after)) : undefined;
      if (key !== undefined) addTo(waiting, key, pair);
    }
    left = left.filter((item) => {
      const pair = waiting.get(keyOf(item.value, nameFor(item)))?.pop();
      if (pair) pair.before = item;
      return !pair;
    });
  }
  return [...pairs, ...left.map((item) => ({ before: item, after: undefined }))];
}
