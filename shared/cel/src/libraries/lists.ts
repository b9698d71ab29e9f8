import { celUint } from '@bufbuild/cel';
import { spend } from '../budget.ts';

import { equals, includes, order } from '../values/compare.ts';
import { NO_OVERLOAD, fail, itemsOf, listOf, type CelValue, type List } from '../values/value.ts';
import { durationOf, nanosOf } from '../values/time.ts';
import { any, define, double, duration, int, list, uint, type Overload } from './define.ts';

/** NaN for values that have no order, which the server passes over. */
function compare(a: CelValue, b: CelValue): number {
  spend(1);
  return order(a, b) ?? NaN;
}

function isSorted(items: List): boolean {
  return itemsOf(items).every(
    (item, index, all) => index === 0 || !(compare(all[index - 1] ?? null, item) > 0),
  );
}

function extreme(name: 'min' | 'max', items: List): CelValue {
  if (items.size === 0) fail(`${name} called on empty list`);
  const direction = name === 'min' ? -1 : 1;
  return itemsOf(items).reduce((best, item) => (compare(item, best) * direction > 0 ? item : best));
}

function add(a: CelValue, b: CelValue): CelValue {
  const fitting = (sum: bigint): bigint => (BigInt.asIntN(64, sum) === sum ? sum : fail('integer overflow'));
  if (double(a) && double(b)) return a + b;
  if (int(a) && int(b)) return fitting(a + b);
  if (duration(a) && duration(b)) return durationOf(fitting(nanosOf(a) + nanosOf(b)));
  if (!uint(a) || !uint(b)) return fail(NO_OVERLOAD);
  return a.value + b.value < 2n ** 64n ? celUint(a.value + b.value) : fail('unsigned integer overflow');
}

function slice(items: List, start: bigint, end: bigint): List {
  const refuse = (why: string): never => fail(`cannot slice(${start}, ${end}), ${why}`);
  if (start < 0 || end < 0) refuse('negative indexes not supported');
  if (start > end) refuse('start index must be less than or equal to end index');
  if (end > items.size) refuse(`list is length ${items.size}`);
  return listOf(itemsOf(items).slice(Number(start), Number(end)));
}

function flatten(items: List, depth: bigint): CelValue[] {
  if (depth < 0) fail('level must be non-negative');
  spend(5 + items.size * 2);
  return itemsOf(items).flatMap((item) => (depth > 0 && list(item) ? flatten(item, depth - 1n) : [item]));
}

function distinct(items: List): List {
  const seen: CelValue[] = [];
  for (const item of itemsOf(items)) if (!seen.some((other) => equals(item, other))) seen.push(item);
  return listOf(seen);
}

function sortBy(items: List, keys: List): List {
  const pairs = itemsOf(keys).map((key, index) => ({ key, item: itemsOf(items)[index] ?? null }));
  if (pairs.some(({ key }) => order(key, pairs[0]?.key ?? null) === undefined))
    fail('list elements must have the same type');
  return listOf(pairs.sort((a, b) => compare(a.key, b.key)).map(({ item }) => item));
}

function range(count: bigint): List {
  spend(Math.max(0, Number(count)));
  return listOf(Array.from({ length: Number(count) }, (_, index) => BigInt(index)));
}

const containsAll = (a: List, b: List): boolean => itemsOf(b).every((item) => includes(a, item));

export const lists = (): Overload[] => [
  define('.isSorted', [list], isSorted),
  // The second argument is the zero of the items' type, which the evaluator supplies.
  define('.sum', [list, any], (items, zero) => (items.size > 0 ? itemsOf(items).reduce(add) : zero)),
  define('.min', [list], (items) => extreme('min', items)),
  define('.max', [list], (items) => extreme('max', items)),
  define('.indexOf', [list, any], (items, value) =>
    BigInt(itemsOf(items).findIndex((item) => equals(item, value))),
  ),
  define('.lastIndexOf', [list, any], (items, value) =>
    BigInt(itemsOf(items).findLastIndex((item) => equals(item, value))),
  ),
  define('.slice', [list, int, int], slice),
  define('.flatten', [list], (items) => listOf(flatten(items, 1n))),
  define('.flatten', [list, int], (items, depth) => listOf(flatten(items, depth))),
  define('.distinct', [list], distinct),
  define('.reverse', [list], (items) => listOf(itemsOf(items).toReversed())),
  define('.sort', [list], (items) => sortBy(items, items)),
  define('@sortBy', [list, list], sortBy),
  define('lists.range', [int], range),
  define('sets.contains', [list, list], containsAll),
  define('sets.equivalent', [list, list], (a, b) => containsAll(a, b) && containsAll(b, a)),
  define('sets.intersects', [list, list], (a, b) => itemsOf(a).some((item) => includes(b, item))),
];
