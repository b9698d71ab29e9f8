// The most that the server expects each function to cost, apart from its arguments.
import type { Expr } from '../syntax/expr.ts';
import type { Type } from '../types/type.ts';
import { TEXT_COMPARISONS, UNBOUNDED, byFunction, scan, search, times } from './units.ts';

export interface Size {
  min: number;
  max: number;
}

export interface Argument extends Size {
  expr: Expr;
  type: Type;
  isKnown: boolean;
  /** The largest size of an item, if this is a list. */
  itemSize(): number;
}

export interface Estimate {
  cost: number;
  /** Of the result. */
  size?: Size;
}

type Estimator = (first: Argument, second: Argument, third: Argument) => Estimate;

const upTo = (max: number): Size => ({ min: 0, max: Math.min(max, UNBOUNDED) });
const sum = (a: Size, b: Size): Size => ({ min: a.min + b.min, max: Math.min(a.max + b.max, UNBOUNDED) });
const comparison: Estimator = (a, b) => ({ cost: scan(Math.min(a.max, b.max)) });

const equality: Estimator = (a, b, c) => {
  const name = a.type.name === b.type.name ? a.type.name : '';
  if (name === 'NamedFormat') return { cost: scan(64) };
  if (name === 'URL') return { cost: b.isKnown ? scan(b.max) : 1 };
  return ['net.IP', 'net.CIDR', 'Quantity', 'Semver'].includes(name) ? { cost: 1 } : comparison(a, b, c);
};

const traversal: Estimator = (target) => {
  const item = target.type.params[0]?.name;
  if (item === undefined) return { cost: scan(target.max) };
  return { cost: times(target.max, item === 'string' || item === 'bytes' ? 1 + scan(target.itemSize()) : 1) };
};

const replace: Estimator = (text, old, replacement) => {
  const grown =
    old.min === 0
      ? times(text.max + 1, replacement.max) + text.max
      : times(Math.ceil(text.max / old.min), replacement.max);
  return {
    cost: scan(text.max, 2),
    size: upTo(old.min > 0 && replacement.max <= old.min ? text.max : grown),
  };
};

const split: Estimator = (text, _, { expr }) => {
  const limit = expr.kind === 'literal' && typeof expr.value === 'bigint' ? expr.value : undefined;
  return {
    cost: scan(text.max, 2),
    size: upTo(limit === undefined ? text.max : Number(BigInt.asUintN(64, limit))),
  };
};

const join: Estimator = (items, separator) => {
  const content = items.type.params.length > 0 ? times(items.max, items.itemSize()) : 0;
  const size = upTo(content + times(separator.max, Math.max(0, items.max - 1)));
  return { cost: scan(size.max), size };
};

/** By signature, or else by name. Any other function costs 1. */
export const ESTIMATORS = byFunction<Estimator>({
  '_&&_, _||_, _?_:_': () => ({ cost: 0 }),
  '_==_': equality,
  [`_!=_, ${TEXT_COMPARISONS}`]: comparison,
  '_+_(string string), _+_(bytes bytes)': (a, b) => ({ cost: scan(sum(a, b).max), size: sum(a, b) }),
  '_+_(list:A list:A)': (a, b) => ({ cost: 1, size: sum(a, b) }),
  '@in(A list:A)': (_, items) => ({ cost: items.max }),
  'bytes(string)': ({ min, max }) => ({ cost: scan(max), size: { min, max: times(max, 4) } }),
  'string(bytes)': ({ min, max }) => ({ cost: scan(max), size: { min: Math.floor(min / 4), max } }),
  'strings.quote': ({ min, max }) => ({ cost: scan(max), size: { min: min + 2, max: times(max + 1, 2) } }),
  '.startsWith, .endsWith': (_, part) => ({ cost: scan(part.max) }),
  '.contains': (text, part) => ({ cost: times(scan(text.max), scan(part.max)) }),
  '.matches': (text, pattern) => ({ cost: search(text.max, pattern.max) }),
  '.find, .findAll': (text, pattern) => ({ cost: search(text.max, pattern.max), size: upTo(text.max) }),
  '.isSorted, .sum, .min, .max, .indexOf, .lastIndexOf': traversal,
  'url, .lowerAscii, .upperAscii, .substring, .trim': ({ min, max }) => ({
    cost: scan(max),
    size: { min, max },
  }),
  '.format, cidr, ip, isIP, isCIDR, quantity, isQuantity, semver, isSemver': ({ max }) => ({
    cost: scan(max),
  }),
  'ip.isCanonical': ({ max }) => ({ cost: scan(max, 2) }),
  '.replace': replace,
  '.split': split,
  '.join': join,
  '.containsIP': () => ({ cost: 4 }),
  '.containsIP(net.CIDR string)': (_, text) => ({ cost: 4 + scan(text.max) }),
  '.containsCIDR': () => ({ cost: 7 }),
  '.containsCIDR(net.CIDR string)': (_, text) => ({ cost: 7 + scan(text.max) }),
  '.validate': (_, text) => ({ cost: times(scan(text.max), 32) }),
  'sets.contains, sets.intersects': (a, b) => ({ cost: 1 + times(a.max, b.max) }),
  'sets.equivalent': (a, b) => ({ cost: 1 + 2 * times(a.max, b.max) }),
  '.check': () => ({ cost: 350_000 }),
  '.fieldSelector, .labelSelector': (_, { max }) => ({
    cost: 10 + scan(max) + times(Math.ceil(max / 2), 50),
  }),
});
