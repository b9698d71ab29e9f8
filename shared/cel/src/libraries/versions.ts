import { spend, spendOnText } from '../budget.ts';
import { Opaque } from '../values/value.ts';
import { bool, define, instanceOf, orThrow, ordering, parser, string, type Overload } from './define.ts';

type Identifier = bigint | string;

class Version extends Opaque {
  readonly typeName = 'kubernetes.Semver';
  readonly numbers: bigint[];
  readonly prerelease: Identifier[];

  constructor(numbers: bigint[], prerelease: Identifier[]) {
    super();
    this.numbers = numbers;
    this.prerelease = prerelease;
  }

  identity(): string {
    spend(this.prerelease.length);
    return [...this.numbers, ...this.prerelease].join('.');
  }
}

const isNumber = (text: string): boolean => /^(?:0|[1-9]\d{0,19})$/.test(text) && BigInt(text) < 2n ** 64n;
const isWord = (text: string): boolean => /^[0-9A-Za-z-]+$/.test(text);

/** The text before the first separator, and the dotted parts after it. */
function cut(text: string, separator: string): [string, string[]] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, []] : [text.slice(0, at), text.slice(at + 1).split('.')];
}

function parseVersion(text: string): Version | Error {
  spend(text.length / 2);
  const [release, build] = cut(text, '+');
  const [core, prerelease] = cut(release, '-');
  const numbers = core.split('.');
  const isValid =
    numbers.length === 3 &&
    numbers.every(isNumber) &&
    prerelease.every((part) => (/^\d+$/.test(part) ? isNumber(part) : isWord(part))) &&
    build.every(isWord);
  if (!isValid) return new Error('the string is not a semantic version');
  return new Version(
    numbers.map(BigInt),
    prerelease.map((part) => (isNumber(part) ? BigInt(part) : part)),
  );
}

/** Drops a `v` and leading zeros, and fills in a missing minor and patch. */
function normalize(text: string): string {
  const [major = '', minor = '0', patch = '0', ...rest] = text.replace(/^v/, '').split('.');
  const parts = [major, minor, [patch, ...rest].join('.')];
  return parts
    .map((part) => (part.length > 1 ? part.replace(/^0*/, '').replace(/^(?!\d)/, '0') : part))
    .join('.');
}

function compareIdentifiers(a: Identifier[], b: Identifier[]): number {
  for (const [index, x] of a.entries()) {
    const y = b[index];
    spendOnText(10 + String(x).length);
    if (y === undefined) return 1;
    if (typeof x !== typeof y) return typeof x === 'bigint' ? -1 : 1;
    if (x !== y) return x < y ? -1 : 1;
  }
  return a.length - b.length;
}

function compareVersions(a: Version, b: Version): number {
  const isRelease = ({ prerelease }: Version): number => Number(prerelease.length === 0);
  return (
    compareIdentifiers(a.numbers, b.numbers) ||
    isRelease(a) - isRelease(b) ||
    compareIdentifiers(a.prerelease, b.prerelease)
  );
}

const version = instanceOf(Version);
const parse = (text: string, loosely: boolean): Version | Error =>
  parseVersion(loosely ? normalize(text) : text);

export const versions = (): Overload[] => [
  ...parser('semver', 'isSemver', parseVersion),
  define('semver', [string, bool], (text, loosely) => orThrow(parse(text, loosely))),
  define('isSemver', [string, bool], (text, loosely) => parse(text, loosely) instanceof Version),
  ...ordering(version, compareVersions),
  ...['major', 'minor', 'patch'].map((name, index) =>
    define(`.${name}`, [version], ({ numbers }) => BigInt.asIntN(64, numbers[index] ?? 0n)),
  ),
];
