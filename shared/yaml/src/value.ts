import { editMarks, markOf, markTypedKey, marksOf, setMark, shareMarks, type Mark } from './marks.ts';
import { resolvePlain } from './scalars.ts';
import { followers, type Place } from './ties.ts';

/** Integers past 2^53 are bigints, so that they compare and print exactly. */
export type Scalar = null | boolean | number | bigint | string;
export type Value = Scalar | Value[] | Mapping;
export interface Mapping {
  [key: string]: Value | undefined;
}
export type Container = Mapping | Value[];
export type Key = string | number;

// Inheriting nothing makes `__proto__` and `constructor` ordinary keys, and unlike a null
// prototype it keeps V8's fast object layout.
export const NOTHING: object = Object.create(null) as object;

/** Use this, not `{}`, for a map whose keys come from users. */
export function newMap<T = Value>(): Record<string, T> {
  return Object.create(NOTHING) as Record<string, T>;
}

export function isMap(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

/** The value under one key or index, never an inherited one. */
export function child(container: unknown, key: Key): Value | undefined {
  if (Array.isArray(container)) return typeof key === 'number' ? (container[key] as Value) : undefined;
  return isMap(container) && Object.hasOwn(container, key) ? container[key] : undefined;
}

/** Sets a value. With `spelling`, a number or boolean is written as that text. */
export function setChild(container: Container, key: Key, value: Value, spelling?: string): void {
  put(container, key, value, spelling, followers(container, key, value, false));
}

/** Sets a value here and in every place that is tied to this one. */
export function setTied(container: Container, key: Key, value: Value, spelling?: string): void {
  put(container, key, value, spelling, followers(container, key, value, true));
}

function put(container: Container, key: Key, value: Value, spelling?: string, others?: Place[]): void {
  if (others) for (const other of others) put(other.container, other.key, value, spelling);
  if (Array.isArray(container)) container[Number(key)] = value;
  else {
    if (!Object.hasOwn(container, key)) {
      if (marksOf(container)?.order) editMarks(container).order?.push(String(key));
      else if (isIndexLike(String(key))) editMarks(container).order = [...keysOf(container), String(key)];
    }
    if (key !== '__proto__') container[key] = value;
    else
      Object.defineProperty(container, key, { value, writable: true, enumerable: true, configurable: true });
  }
  setMark(container, key, spelling === undefined ? undefined : markOfSpelling(value, spelling));
}

/** Sets entries that follow from the text around them. `renderDocument` adds them only once one has changed. */
export function setImplied(map: Mapping, entries: Readonly<Record<string, Scalar>>): void {
  Object.assign(map, entries);
  editMarks(map).implied = entries;
}

export function impliedKeys(map: Mapping): string[] {
  const entries = Object.entries(marksOf(map)?.implied ?? {});
  return entries.every(([key, value]) => map[key] === value) ? entries.map(([key]) => key) : [];
}

/** Sets a deep copy of another container's value, with its spelling and style. */
export function copyChild(to: Container, toKey: Key, from: Container, fromKey: Key): void {
  const mark = markOf(from, fromKey);
  const isTypedKey = toKey === fromKey && marksOf(from)?.typedKeys?.has(String(fromKey));
  if (isTypedKey && child(to, toKey) === undefined) markTypedKey(to, String(toKey));
  setChild(to, toKey, clone(child(from, fromKey) ?? null));
  if (mark) setMark(to, toKey, mark);
}

/** A map's keys in written order, which JavaScript does not keep for numeric keys. */
export function keysOf(map: Mapping): string[] {
  const keys = Object.keys(map).filter((key) => map[key] !== undefined);
  const order = marksOf(map)?.order;
  return order ? [...new Set([...order.filter((key) => map[key] !== undefined), ...keys])] : keys;
}

/** A list's indexes, or a map's keys. */
export function childKeys(container: Container): Key[] {
  return Array.isArray(container) ? [...container.keys()] : keysOf(container);
}

export function isIndexLike(key: string): boolean {
  const first = key.charCodeAt(0);
  return first >= 48 && first <= 57 && /^\d+$/.test(key);
}

export function markOfSpelling(value: Value, spelling: string): Mark | undefined {
  if (isContainer(value) || spelling === String(value)) return undefined;
  return Object.is(resolvePlain(spelling), value) ? { value, spelling } : undefined;
}

/** The source text of a scalar that is no string, where it is not the usual one and the value still stands. */
export function spellingOf(container: Container, key: Key): string | undefined {
  return markOf(container, key)?.spelling;
}

/** A scalar as its author wrote it, so `1.10` gives "1.10". Undefined for null, maps and lists. */
export function textOf(container: Container, key: Key): string | undefined {
  const value = child(container, key);
  if (typeof value === 'string') return value;
  if (value === undefined || typeof value === 'object') return undefined;
  return spellingOf(container, key) ?? String(value);
}

/** A deep copy that keeps spellings, styles and key order, and drops `undefined`. */
export function clone<T>(value: T): T {
  if (!isContainer(value)) return value;
  let copy: Container;
  if (Array.isArray(value)) copy = value.map(clone);
  else {
    copy = newMap();
    for (const key in value) {
      const inner = value[key];
      if (inner !== undefined) copy[key] = typeof inner === 'object' ? clone(inner) : inner;
    }
  }
  shareMarks(copy, value);
  return copy as T;
}

/** Equality as data: key order and spelling do not count. */
export function equal(a: Value | undefined, b: Value | undefined): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => equal(item, b[index]));
  }
  if (!isMap(a) || !isMap(b)) return false;
  for (const key of Object.keys(a)) if (!equal(a[key], child(b, key))) return false;
  return Object.keys(b).every((key) => b[key] === undefined || Object.hasOwn(a, key));
}

/** For messages that must not show the value itself. */
export function describeType(value: unknown): string {
  if (value === null || value === undefined) return 'empty';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'a map';
  return typeof value === 'bigint' ? 'a number' : `a ${typeof value}`;
}
