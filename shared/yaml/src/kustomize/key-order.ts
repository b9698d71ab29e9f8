import type { Mapping } from '../value.ts';

const LETTER = /\p{L}/u;
const DIGIT = /\p{Nd}/u;
const DIGITS = /^\p{Nd}*/u;

/** A map's keys in go-yaml's natural order: `_a`, `9`, `10`, `Z`, `a2`, `a10`. */
export function sortedKeys(map: Mapping): string[] {
  const keys = Object.keys(map);
  for (let index = 1; index < keys.length; index++) {
    if (compareKeys(keys[index - 1] as string, keys[index] as string) > 0) return keys.sort(compareKeys);
  }
  return keys;
}

function compareKeys(a: string, b: string): number {
  const shorter = Math.min(a.length, b.length);
  let at = 0;
  while (at < shorter && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  if (at === shorter) return a.length - b.length;
  if ((a.codePointAt(at - 1) ?? 0) > 0xffff) at--;

  const x = a.codePointAt(at) as number;
  const y = b.codePointAt(at) as number;
  const letter = isLetter(x);
  if (letter !== isLetter(y)) return letter ? 1 : -1;
  return (letter ? 0 : compareNumbers(a, b, at)) || x - y;
}

function isLetter(code: number): boolean {
  return code < 128 ? (code | 32) >= 97 && (code | 32) <= 122 : LETTER.test(String.fromCodePoint(code));
}

function compareNumbers(a: string, b: string, at: number): number {
  // A zero inside a number is no leading zero.
  let before = at - 1;
  while (a[before] === '0') before--;
  const start = (a[at] === '0' || b[at] === '0') && DIGIT.test(a[before] ?? '') ? 1n : 0n;
  const x = DIGITS.exec(a.slice(at))?.[0] ?? '';
  const y = DIGITS.exec(b.slice(at))?.[0] ?? '';
  return Number(asInt64(start, x) - asInt64(start, y)) || x.length - y.length;
}

function asInt64(start: bigint, digits: string): bigint {
  let number = start;
  for (const digit of digits)
    number = BigInt.asIntN(64, number * 10n + BigInt((digit.codePointAt(0) ?? 48) - 48));
  return number;
}
