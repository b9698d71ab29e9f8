// Version constraints in the syntax of Masterminds/semver, which Crossplane uses.
import type { SemVer } from 'semver';
import parseSemver from 'semver/functions/parse';

export type Constraint = (version: SemVer) => boolean;

interface Term {
  operator: string;
  /** With zeros for the numbers that were left out. */
  floor: SemVer;
  /** How many of major, minor and patch were given. */
  precision: number;
}

const MAX_LENGTH = 512;
const NUMBER = String.raw`(\d+|[xX*])`;
const TERM = new RegExp(
  String.raw`^(!=|>=|=>|<=|=<|~>|[=<>~^]|)v?${NUMBER}(?:\.${NUMBER})?(?:\.${NUMBER})?(-[\dA-Za-z.-]+)?(?:\+[\dA-Za-z.-]+)?$`,
);

/** Undefined if the text is no constraint. */
export function parseConstraint(text: string): Constraint | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const groups = text.split('||').map(parseGroup);
  if (!groups.every((terms) => terms !== undefined)) return undefined;
  return (version) =>
    groups.some(
      (terms) =>
        (!isPrerelease(version) || terms.some(({ floor }) => isPrerelease(floor))) &&
        terms.every((term) => meets(version, term)),
    );
}

/** The version that a tag stands for. A tag such as `v1` moves, so it stands for none. */
export function versionOfTag(tag: string): SemVer | undefined {
  return parseSemver(tag) ?? undefined;
}

/** Written as it is listed. */
export function highestTag(tags: readonly string[], constraints: readonly Constraint[]): string | undefined {
  let best: { tag: string; version: SemVer } | undefined;
  for (const tag of tags) {
    const version = versionOfTag(tag);
    if (!version || !constraints.every((allows) => allows(version))) continue;
    // Of `1.0.0` and `v1.0.0`, take the same one whatever the order of the list.
    if (!best || (version.compare(best.version) || (tag > best.tag ? 1 : -1)) > 0) best = { tag, version };
  }
  return best?.tag;
}

function parseGroup(text: string): Term[] | undefined {
  const terms = text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/([=<>~^]) /g, '$1')
    .replace(/(^|[ ,])([^ ,]+) - /g, '$1>=$2 <=')
    .split(/ ?, ?| /)
    .map(parseTerm);
  return terms.every((term) => term !== undefined) ? terms : undefined;
}

function parseTerm(text: string): Term | undefined {
  const match = TERM.exec(text);
  if (!match) return undefined;
  const numbers = match.slice(2, 5).map(Number);
  const precision = [...numbers, NaN].findIndex(Number.isNaN);
  const core = numbers.map((number, index) => (index < precision ? number : 0)).join('.');
  const floor = parseSemver(core + (match[5] ?? ''));
  return floor ? { operator: match[1] ?? '', floor, precision } : undefined;
}

function isPrerelease(version: SemVer): boolean {
  return version.prerelease.length > 0;
}

function numbersOf({ major, minor, patch }: SemVer): number[] {
  return [major, minor, patch];
}

/** Compares only the first `count` numbers. */
function compareStart(a: SemVer, b: SemVer, count: number): number {
  return (
    (count > 0 && a.major - b.major) ||
    (count > 1 && a.minor - b.minor) ||
    (count > 2 && a.patch - b.patch) ||
    0
  );
}

function meets(version: SemVer, { operator, floor, precision }: Term): boolean {
  const order = version.compare(floor);
  const orderAsGiven = precision === 3 ? order : compareStart(version, floor, precision);
  const upFromFloor = (fixed: number): boolean =>
    order >= 0 && compareStart(version, floor, Math.min(fixed, precision)) === 0;
  const firstNonZero = numbersOf(floor).findIndex((number) => number > 0);
  switch (operator) {
    case '!=':
      return orderAsGiven !== 0;
    case '>':
      return (precision === 0 ? order : orderAsGiven) > 0;
    case '<':
      return order < 0;
    case '>=':
    case '=>':
      return order >= 0;
    case '<=':
    case '=<':
      return orderAsGiven <= 0;
    case '~':
    case '~>':
      // Masterminds reads ~0.0.0 as any version.
      return upFromFloor(precision === 3 && firstNonZero < 0 ? 0 : 2);
    case '^':
      return upFromFloor(firstNonZero < 0 ? 3 : firstNonZero + 1);
    default:
      return order >= 0 && orderAsGiven === 0;
  }
}
