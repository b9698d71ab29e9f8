import { numberOf } from '../values/compare.ts';
import { DataMap } from '../values/data.ts';
import { isDuration, isTimestamp, nanosOf, SECOND } from '../values/time.ts';
import { NONE, Optional, fail, isKeyed, isList, itemsOf, listOf, NO_OVERLOAD } from '../values/value.ts';
import type { CelValue, List } from '../values/value.ts';
import { any, define, instanceOf, list, type Overload } from './define.ts';

const optional = instanceOf(Optional);
const YEAR_ONE = -62_135_596_800n * SECOND;

function isZero(value: CelValue): boolean {
  // To the server, a resource's own lists and maps are never zero.
  if (isList(value)) return value.size === 0 && !value.schema;
  if (isKeyed(value)) return value.size === 0 && !(value instanceof DataMap && value.schema);
  if (value instanceof Uint8Array) return value.length === 0;
  if (isDuration(value)) return nanosOf(value) === 0n;
  if (isTimestamp(value)) return nanosOf(value) === YEAR_ONE;
  return value === null || value === false || value === '' || Number(numberOf(value)) === 0;
}

function unwrap(optionals: List): List {
  const values = itemsOf(optionals).map((item) => (optional(item) ? item.value : fail(NO_OVERLOAD)));
  return listOf(values.filter((value) => value !== undefined));
}

/** The evaluator itself runs `or` and `orValue`, since they may leave an argument unevaluated. */
export const optionals = (): Overload[] => [
  define('optional.of', [any], (value) => new Optional(value)),
  define('optional.ofNonZeroValue', [any], (value) => (isZero(value) ? NONE : new Optional(value))),
  define('optional.none', [], () => NONE),
  define('optional.unwrap', [list], unwrap),
  define('.unwrapOpt', [list], unwrap),
  define('.hasValue', [optional], ({ value }) => value !== undefined),
  define('.value', [optional], ({ value }) =>
    value === undefined ? fail('optional.none() dereference') : value,
  ),
  define('.first', [list], (items) => new Optional(itemsOf(items)[0])),
  define('.last', [list], (items) => new Optional(itemsOf(items).at(-1))),
];
