// The operators that must know Kubernetes' values, or in which @bufbuild/cel and the server differ.
import { celUint } from '@bufbuild/cel';
import { spend, spendOnText } from '../budget.ts';
import { equals, includes, itemKeyOf, numberOf, order } from '../values/compare.ts';
import {
  NONE,
  NO_OVERLOAD,
  Optional,
  assertReadable,
  fail,
  isKeyed,
  isList,
  itemsOf,
  listOf,
} from '../values/value.ts';
import type { CelValue, Keyed, List } from '../values/value.ts';
import { any, bool, bytes, define, int, list, map, string, uint, type Overload } from './define.ts';

function find(container: CelValue, key: CelValue): CelValue | undefined {
  if (isKeyed(container)) return (container as Keyed).get(key);
  if (!isList(container)) return undefined;
  const index = Number(numberOf(key));
  return Number.isInteger(index) ? itemsOf(container)[index] : fail('unsupported index value in list');
}

function findOptional(container: CelValue, key: CelValue): Optional {
  const inner = container instanceof Optional ? container.value : container;
  const value = inner === undefined ? undefined : find(inner, key);
  assertReadable(value);
  return value === undefined ? NONE : new Optional(value);
}

/** After one optional step, the rest of a chain is optional too. */
function select(container: CelValue, key: CelValue): CelValue {
  if (container instanceof Optional) return findOptional(container, key);
  const value = find(container, key);
  if (value !== undefined) return value;
  const shown = typeof key === 'string' || typeof key === 'boolean' ? key : numberOf(key);
  return fail(`${isList(container) ? 'index out of bounds' : 'no such key'}: ${shown}`);
}

/** A set takes only new items, and a map list replaces those whose keys it has. */
function concatenate(a: List, b: List): List {
  spend(a.size + b.size);
  const items = itemsOf(a).concat(itemsOf(b));
  const keyOf = itemKeyOf(a);
  return listOf(keyOf ? [...new Map(items.map((item) => [keyOf(item), item])).values()] : items, a.schema);
}

function remainder(a: bigint, b: bigint): bigint {
  if (b === 0n) fail('modulus by zero');
  return b === -1n && a === -(2n ** 63n) ? fail('integer overflow') : a % b;
}

function comparison(name: string, holds: (sign: number) => boolean): Overload {
  return define(name, [any, any], (a, b) => {
    const sign = order(a, b) ?? fail(NO_OVERLOAD);
    return Number.isNaN(sign) ? fail('NaN values cannot be ordered') : holds(sign);
  });
}

export const operators = (): Overload[] => [
  define('_[_]', [any, any], select),
  define('_[?_]', [any, any], findOptional),
  define('@has', [any, any], (container, key) => findOptional(container, key).value !== undefined),
  define('!_', [bool], (value) => !value),
  define('_==_', [any, any], equals),
  define('_!=_', [any, any], (a, b) => !equals(a, b)),
  comparison('_<_', (sign) => sign < 0),
  comparison('_<=_', (sign) => sign <= 0),
  comparison('_>_', (sign) => sign > 0),
  comparison('_>=_', (sign) => sign >= 0),
  define('@in', [any, list], (value, items) => includes(items, value)),
  define('@in', [any, map], (key, entries) => entries.get(key) !== undefined),
  define('_+_', [list, list], concatenate),
  define('_+_', [string, string], (a, b) => {
    spendOnText(a.length + b.length);
    return a + b;
  }),
  define('_+_', [bytes, bytes], (a, b) => {
    spendOnText(a.length + b.length);
    return Buffer.concat([a, b]);
  }),
  define('_/_', [uint, uint], (a, b) =>
    b.value === 0n ? fail('division by zero') : celUint(a.value / b.value),
  ),
  define('_%_', [int, int], remainder),
  define('size', [map], ({ size }) => BigInt(size)),
  define('.size', [map], ({ size }) => BigInt(size)),
  define('size', [list], ({ size }) => BigInt(size)),
  define('.size', [list], ({ size }) => BigInt(size)),
  define('.startsWith', [string, string], (text, prefix) => equals(text.slice(0, prefix.length), prefix)),
  define(
    '.endsWith',
    [string, string],
    (text, suffix) => suffix === '' || equals(text.slice(-suffix.length), suffix),
  ),
];
