import { isCelUint } from '@bufbuild/cel';
import type { CelValue } from '../values/value.ts';

type Guard<T> = (value: unknown) => value is T;

export interface Overload {
  /** A method's name begins with a dot, and its receiver is its first argument. */
  name: string;
  guards: readonly Guard<unknown>[];
  call: (...args: CelValue[]) => CelValue;
}

export function define<const Args extends readonly unknown[]>(
  name: string,
  guards: { readonly [Index in keyof Args]: Guard<Args[Index]> },
  call: (...args: Args) => CelValue,
): Overload {
  return { name, guards, call: call as unknown as Overload['call'] };
}

export const any = (_value: unknown): _value is CelValue => true;
export const bool = (value: unknown): value is boolean => typeof value === 'boolean';
export const bytes = (value: unknown): value is Uint8Array => value instanceof Uint8Array;
export const double = (value: unknown): value is number => typeof value === 'number';
export const int = (value: unknown): value is bigint => typeof value === 'bigint';
export const string = (value: unknown): value is string => typeof value === 'string';
export const uint = isCelUint;
export { isDuration as duration, isTimestamp as timestamp } from '../values/time.ts';
export { isKeyed as map, isList as list } from '../values/value.ts';

export function instanceOf<T>(type: abstract new (...args: never[]) => T): Guard<T> {
  return (value): value is T => value instanceof type;
}

/** A function that parses text, and its twin that only says whether it would. */
export function parser(
  name: string,
  testName: string,
  parse: (text: string) => CelValue | Error,
): Overload[] {
  return [
    define(name, [string], (text) => orThrow(parse(text))),
    define(testName, [string], (text) => !(parse(text) instanceof Error)),
  ];
}

export function orThrow<T>(result: T | Error): T {
  if (result instanceof Error) throw result;
  return result;
}

/** The three methods by which quantities and versions are ordered. */
export function ordering<T>(guard: Guard<T>, compare: (a: T, b: T) => number): Overload[] {
  return [
    define<[T, T]>('.compareTo', [guard, guard], (a, b) => BigInt(Math.sign(compare(a, b)))),
    define<[T, T]>('.isLessThan', [guard, guard], (a, b) => compare(a, b) < 0),
    define<[T, T]>('.isGreaterThan', [guard, guard], (a, b) => compare(a, b) > 0),
  ];
}
