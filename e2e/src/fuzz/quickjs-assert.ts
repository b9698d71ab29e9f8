// The part of node:assert that the targets use, for their runs on QuickJS.
import { stringify } from 'fast-check';

function ok(holds: unknown, message = 'an assertion failed'): void {
  if (!holds) throw new Error(message);
}

function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return Object.is(a, b);
  if (Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
  if (a instanceof Map || a instanceof Set) return isSame([...a], [...(b as typeof a)]);
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => Object.hasOwn(b, key) && isSame(value, Reflect.get(b, key)))
  );
}

const comparing =
  (holds: (actual: unknown, expected: unknown) => boolean) =>
  (actual: unknown, expected: unknown): void => {
    if (!holds(actual, expected)) ok(false, `compared ${stringify(actual)} with ${stringify(expected)}`);
  };

export const strictEqual = comparing(Object.is);
export const deepStrictEqual = comparing(isSame);

export default Object.assign(ok, {
  ok,
  equal: strictEqual,
  deepEqual: deepStrictEqual,
  notEqual: comparing((actual, expected) => !Object.is(actual, expected)),
  doesNotMatch: (text: string, pattern: RegExp): void =>
    ok(!pattern.test(text), `${text} matches ${pattern}`),
});
