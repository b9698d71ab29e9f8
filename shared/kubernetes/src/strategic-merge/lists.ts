import { isMap, type Value } from '@krm-fleet/yaml';
import { InputError } from '../input-error.ts';
import type { ListPlan, Pair, PatchedList } from './dialect.ts';
import { PATCH, actionOf, holdsDirective, isMarker } from './directives.ts';
import { matchByKeys, pairItems, pairScalars } from './keyed-list.ts';
import { orderPairs, patchFirst } from './order.ts';

/** What an item that is only `$patch` asks for its list. */
export function actionOfList(patches: readonly Value[]): ReturnType<typeof actionOf> {
  return actionOf(patches.find(isMarker));
}

/** A list that takes the place of the old one. */
export function replacement(patches: readonly Value[], isVerbatim: (item: Value) => boolean): Pair[] {
  return patches.flatMap((item, index) => {
    if (isMarker(item)) return [];
    if (isVerbatim(item)) return [{ from: [index], verbatim: true }];
    if (!isMap(item) || actionOf(item) !== 'delete') return [{ from: [index] }];
    throw new InputError('this list is replaced as a whole, so give the items to keep', item, [PATCH]);
  });
}

export function planList(list: PatchedList): ListPlan {
  const { patches, rule, key } = list;
  if (!patches) return undefined;
  const action = actionOfList(patches);
  if (action === 'delete') return 'delete';
  if (rule?.strategy !== 'merge') return replacement(patches, (item) => !holdsDirective(item));
  const items = action === 'replace' ? [] : (list.items ?? []);
  if (!rule.keys) return patchFirst(pairScalars({ ...list, items }));
  const keyed = { items, patches, keys: rule.keys };
  const pairs = orderPairs(pairItems(keyed, matchByKeys), keyed, String(key));
  // Two sources for one variable or volume do not add up: the last one counts.
  return key === 'env' || key === 'volumes'
    ? pairs.map((pair) => ({ ...pair, from: pair.from.slice(-1) }))
    : pairs;
}
