// What macros are rewritten to. No rule can name these functions, since `@` is not part of any name.
import { spend } from '../budget.ts';
import { numberOf } from '../values/compare.ts';
import { NO_OVERLOAD, OpaqueMap, Optional, entriesOf, fail, itemsOf, listOf } from '../values/value.ts';
import type { CelValue, List } from '../values/value.ts';
import { any, define, double, instanceOf, list, map, type Overload } from './define.ts';

/** Numbers of different types are one key when they are equal. */
function slotOf(key: CelValue): unknown {
  const number = numberOf(key);
  return typeof number === 'number' && Number.isInteger(number) ? BigInt(number) : (number ?? key);
}

class BuiltMap extends OpaqueMap {
  readonly #entries = new Map<unknown, [CelValue, CelValue]>();

  get size(): number {
    return this.#entries.size;
  }

  get(key: CelValue): CelValue | undefined {
    return this.#entries.get(slotOf(key))?.[1];
  }

  keys(): CelValue[] {
    return Array.from(this.#entries.values(), ([key]) => key);
  }

  set(key: CelValue, value: CelValue): this {
    spend(2);
    this.#entries.set(slotOf(key), [key, value]);
    return this;
  }

  insert(key: CelValue, value: CelValue): this {
    if (this.get(key) === undefined) return this.set(key, value);
    return fail(`insert failed: key ${typeof key === 'string' ? key : numberOf(key)} already exists`);
  }
}

const builtMap = instanceOf(BuiltMap);

/** A loop copies its range before the first turn, even if that turn ends it. */
function range(size: number, items: () => CelValue[]): CelValue {
  spend(size / 2);
  return listOf(items());
}

/** A map literal, from pairs of a key and an optional value. */
function mapOf(pairs: List): BuiltMap {
  spend(10);
  const entries = new BuiltMap();
  for (const [key = null, item] of itemsOf(pairs).filter(list).map(itemsOf)) {
    if (!(item instanceof Optional)) fail(NO_OVERLOAD);
    if (item.value !== undefined) entries.set(key, item.value);
  }
  return entries;
}

export const loops = (): Overload[] => [
  define('@turn', [any, double], (goOn, steps) => {
    spend(steps);
    return goOn;
  }),
  define('@range', [list], (items) => range(items.size, () => itemsOf(items))),
  define('@range', [map], (entries) => range(entries.size, () => [...entries.keys()])),
  define('@pairs', [list], (items) =>
    range(items.size * 8, () => itemsOf(items).map((item, index) => listOf([BigInt(index), item]))),
  ),
  define('@pairs', [map], (entries) =>
    range(entries.size * 8, () => entriesOf(entries).map((pair) => listOf(pair))),
  ),
  define('@mapOf', [list], mapOf),
  define('@list', [], () => listOf([])),
  define('@map', [], () => new BuiltMap()),
  // These change their first argument in place, which only the macro that made it can see.
  define('@append', [list, any], (items, item) => {
    itemsOf(items).push(item);
    return items;
  }),
  define('@insert', [builtMap, any, any], (entries, key, value) => entries.insert(key, value)),
  define('@insertAll', [builtMap, map], (entries, more) =>
    entriesOf(more).reduce((all, [key, value]) => all.insert(key, value), entries),
  ),
];
