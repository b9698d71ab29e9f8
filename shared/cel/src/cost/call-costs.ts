// What the server charges for a call that it has made.
import { Format } from '../libraries/formats.ts';
import type { Call } from '../syntax/expr.ts';
import { Opaque, Optional, entriesOf, isKeyed, isList, itemsOf, type CelValue } from '../values/value.ts';
import { TEXT_COMPARISONS, byFunction, scan, search } from './units.ts';

type Price = (args: CelValue[], result: CelValue | undefined) => number;

function sizeOf(value: CelValue | undefined): number {
  if (typeof value === 'string')
    return /[\ud800-\udfff]/.test(value) ? Array.from(value).length : value.length;
  if (typeof value !== 'object') return 1;
  if (value instanceof Uint8Array) return value.length;
  if (isList(value) || isKeyed(value)) return value.size;
  if (value instanceof Optional) return sizeOf(value.value);
  return value instanceof Opaque ? value.costSize() : 1;
}

function smallerSize(a: CelValue | undefined, b: CelValue | undefined): number {
  if (typeof a === 'string' && typeof b === 'string') {
    // A text that is twice as long need not be counted.
    if (a.length >= b.length * 2) return sizeOf(b);
    if (b.length >= a.length * 2) return sizeOf(a);
  }
  return Math.min(sizeOf(a), sizeOf(b));
}

function traversal(value: CelValue | undefined): number {
  if (typeof value === 'string' || value instanceof Uint8Array)
    return Math.floor(Buffer.byteLength(value) * 0.1);
  const parts = isList(value) ? itemsOf(value) : isKeyed(value) ? entriesOf(value).flat() : undefined;
  return parts?.reduce<number>((sum, part) => sum + traversal(part), 0) ?? 1;
}

/** A quantity, an address and the like. */
const isKubernetesValue = (value: CelValue | undefined): boolean =>
  value instanceof Opaque && value.typeName.includes('.');
const comparison: Price = ([a, b]) => scan(smallerSize(a, b));
const containment = (network: CelValue | undefined): number => scan(2 * sizeOf(network));
const nesting = (network: CelValue | undefined): number => containment(network) + scan(sizeOf(network)) + 1;

const PRICES = byFunction<Price>({
  '_==_': (args, result) => (isKubernetesValue(args[0]) ? 1 : comparison(args, result)),
  [`_!=_, ${TEXT_COMPARISONS}`]: comparison,
  '_+_(string string), _+_(bytes bytes)': ([a, b]) => scan(sizeOf(a) + sizeOf(b)),
  '@in(A list:A)': ([, items]) => sizeOf(items),
  '.contains': ([text, part]) => scan(sizeOf(text)) * scan(sizeOf(part)),
  '.matches, .find, .findAll': ([text, pattern]) => search(sizeOf(text), sizeOf(pattern)),
  '.isSorted, .sum, .min, .max, .indexOf, .lastIndexOf': ([target]) => traversal(target),
  [[
    'bytes(string), string(bytes), strings.quote, .format, .startsWith, .endsWith',
    '.lowerAscii, .upperAscii, .substring, .trim',
    'url, cidr, ip, isIP, isCIDR, quantity, isQuantity, semver, isSemver',
  ].join(', ')]: ([text]) => scan(sizeOf(text)),
  '.replace, .split, ip.isCanonical': ([text]) => scan(sizeOf(text), 2),
  '.join': (_, result) => scan(sizeOf(result), 2),
  '.containsIP': ([network]) => containment(network),
  '.containsIP(net.CIDR string)': ([network, text]) => containment(network) + scan(sizeOf(text)),
  '.containsCIDR': ([network]) => nesting(network),
  '.containsCIDR(net.CIDR string)': ([network, text]) => nesting(network) + scan(sizeOf(text)),
  '.validate': ([format, text]) =>
    format instanceof Format ? search(sizeOf(text), format.patternLength) : 1,
  'sets.contains, sets.intersects': ([a, b]) => 1 + sizeOf(a) * sizeOf(b),
  'sets.equivalent': ([a, b]) => 1 + 2 * sizeOf(a) * sizeOf(b),
});

/** The signature counts only if the types left no other. */
export function priceOf({ name, signatures = [] }: Call): Price {
  const id = signatures.length === 1 ? signatures[0]?.id : undefined;
  return PRICES.get(id ?? name) ?? PRICES.get(name) ?? (() => 1);
}
