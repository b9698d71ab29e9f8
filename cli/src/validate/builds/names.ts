import { didYouMean, differingParts } from '@krm-fleet/runtime';

/** Bounds the time that one finding takes. */
const MOST_COMPARED = 200;

/** Whether a name may be that of an object whose own has `{n}` or a variable in it. */
export function mayBe(name: string, pattern: string): boolean {
  const parts = pattern.split(/\$\{.*\}|\{n\}/);
  return parts.length === 1
    ? name === pattern
    : name.startsWith(parts[0] ?? '') && name.endsWith(parts.at(-1) ?? '');
}

/** One letter added, lost or changed, or two swapped. Names that differ in a digit or a lone letter, as `team-a` and `team-b` do, are siblings. */
export function isSlip(a: string, b: string): boolean {
  if (a.length <= 3 || Math.abs(a.length - b.length) > 1) return false;
  const [x, y, start] = differingParts(a, b);
  const isSwap = x.length === 2 && y === `${x[1]}${x[0]}`;
  const isLone = /^-?$/.test(a.charAt(start - 1)) && /^-?$/.test(a.charAt(start + x.length)) && !isSwap;
  return !isLone && (isSwap || Math.max(x.length, y.length) === 1) && !/\d/.test(x + y);
}

/** `; did you mean "x"?`, for a name that is close, or that holds this one or is held by it. */
export function hintFor(name: string, all: readonly string[]): string {
  const names = all.slice(0, MOST_COMPARED);
  const slip = all.find((other) => isSlip(name, other));
  const kin = slip ?? names.find((other) => other.includes(name) || name.includes(other));
  return (!slip && didYouMean(name, names)) || (kin ? `; did you mean "${kin}"?` : '');
}
