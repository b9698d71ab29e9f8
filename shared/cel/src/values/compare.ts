import { isCelType, isCelUint } from '@bufbuild/cel';

import { spend, spendOnText } from '../budget.ts';

import { DataMap } from './data.ts';
import { isDuration, isTimestamp, nanosOf } from './time.ts';
import { Opaque, isKeyed, isList, itemsOf, type CelValue, type Keyed, type List } from './value.ts';

export function numberOf(value: CelValue): number | bigint | undefined {
  if (typeof value === 'number' || typeof value === 'bigint') return value;
  return isCelUint(value) ? value.value : undefined;
}

function sign<T>(a: T, b: T): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Below, at or above zero. NaN if either is NaN, and nothing if the two have no order. */
export function order(a: CelValue, b: CelValue): number | undefined {
  const [x, y] = [numberOf(a), numberOf(b)];
  if (x !== undefined && y !== undefined) {
    if (Number.isNaN(x) || Number.isNaN(y)) return NaN;
    return typeof x === typeof y ? sign(x, y) : sign(Number(x), Number(y));
  }
  if (typeof a === 'string' && typeof b === 'string') {
    const length = Math.min(a.length, b.length);
    let index = 0;
    while (index < length && a.charCodeAt(index) === b.charCodeAt(index)) index++;
    spendOnText(index);
    // By code point, where JavaScript's `<` goes by UTF-16 unit.
    return sign(a.codePointAt(index) ?? -1, b.codePointAt(index) ?? -1);
  }
  if (typeof a === 'boolean' && typeof b === 'boolean') return sign(a, b);
  if (a instanceof Uint8Array && b instanceof Uint8Array) {
    spendOnText(Math.min(a.length, b.length));
    return Buffer.compare(a, b);
  }
  if ((isTimestamp(a) && isTimestamp(b)) || (isDuration(a) && isDuration(b))) {
    return sign(nanosOf(a), nanosOf(b));
  }
  return undefined;
}

/** What tells the items of a set or map list apart. Nothing for a plain list. */
export function itemKeyOf({ schema }: List): ((item: CelValue) => unknown) | undefined {
  const type = schema?.['x-kubernetes-list-type'];
  if (type === 'set') return fingerprint;
  const keys = schema?.['x-kubernetes-list-map-keys'];
  if (type !== 'map' || !Array.isArray(keys)) return undefined;
  const names = keys.filter((key) => typeof key === 'string');
  return (item) => names.map((name) => fingerprint(fieldOf(item, name) ?? null)).join();
}

function fieldOf(item: CelValue, name: string): CelValue | undefined {
  if (item instanceof DataMap) return item.at(name);
  return isKeyed(item) ? item.get(name) : undefined;
}

/** Text that is the same for equal data of one type. */
function fingerprint(value: CelValue): string {
  spend(1);
  if (typeof value === 'string' || value instanceof Uint8Array) {
    spendOnText(value.length);
    return JSON.stringify(typeof value === 'string' ? value : Buffer.from(value).toString('latin1'));
  }
  if (isList(value)) return `[${itemsOf(value).map(fingerprint).join()}]`;
  if (isTimestamp(value) || isDuration(value)) return String(nanosOf(value));
  if (!isKeyed(value)) return String(numberOf(value) ?? (typeof value === 'boolean' ? value : null));
  const entry = (key: CelValue): string =>
    `${fingerprint(key)}:${fingerprint((typeof key === 'string' ? fieldOf(value, key) : (value as Keyed).get(key)) ?? null)}`;
  return `{${Array.from(value.keys(), entry).sort().join()}}`;
}

/** The left list decides whether order counts. */
function equalLists(a: List, b: List): boolean {
  if (a.size !== b.size) return false;
  const [left, right] = [itemsOf(a), itemsOf(b)];
  const keyOf = itemKeyOf(a);
  if (!keyOf) return left.every((item, index) => equals(item, right[index]));
  const byKey = new Map(left.map((item) => [keyOf(item), item]));
  return right.every((item) => equals(byKey.get(keyOf(item)), item));
}

function equalMaps(a: Keyed, b: Keyed): boolean {
  if (a.size !== b.size) return false;
  spend(a.size * 2);
  if (a instanceof DataMap && b instanceof DataMap) {
    return a.keys().every((key) => {
      const [left, right] = [a.at(key), b.at(key)];
      // The server takes an absent field for null, and passes over an unknown one that only `a` has.
      return (right === undefined && a.hides(key)) || equals(left, right ?? null);
    });
  }
  for (const key of a.keys()) if (!equals(a.get(key), b.get(key))) return false;
  return true;
}

export function equals(a: CelValue | undefined, b: CelValue | undefined): boolean {
  spend(0.5);
  if (typeof a === 'string') {
    if (typeof b === 'string' && a.length === b.length) spendOnText(a.length);
    return a === b;
  }
  if (a === undefined || b === undefined || a === null || typeof a === 'boolean') return a === b;
  if (typeof a !== 'object') return typeof a === typeof b ? a === b : order(a, b) === 0;
  if (isList(a)) return isList(b) && equalLists(a, b);
  if (isKeyed(a)) return isKeyed(b) && equalMaps(a, b);
  if (a instanceof Opaque) {
    return b instanceof Opaque && a.typeName === b.typeName && equals(a.identity(), b.identity());
  }
  return isCelType(a) ? isCelType(b) && a.name === b.name : order(a, b) === 0;
}

/** The order of the operands counts when one is a set, and the server's own lists put their item first. */
export function includes(list: List, value: CelValue): boolean {
  return itemsOf(list).some((item) => (list.schema ? equals(item, value) : equals(value, item)));
}
