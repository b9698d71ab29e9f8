import type { Value } from '@krm-fleet/yaml';

const QUANTITY = /^([-+]?)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|([numkMGTPE])|[eE]([-+]?\d+))?$/;
const EXPONENTS: Record<string, number> = { n: -9, u: -6, m: -3, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };
/** Beyond this many digits, amounts are not told apart. It keeps `1e999999999` cheap. */
const MOST_DIGITS = 100;

/** Manifests repeat a few amounts, and bigint arithmetic is slow. */
const amounts = new Map<Value | undefined, bigint>();
const MOST_REMEMBERED = 1000;

export const ONE = 1_000_000_000n;

function match(value: Value | undefined): RegExpExecArray | null {
  if (typeof value === 'number' || typeof value === 'bigint') return QUANTITY.exec(String(value));
  return typeof value === 'string' && value.trim() !== '' ? QUANTITY.exec(value.trim()) : null;
}

export function isQuantity(value: Value): boolean {
  return match(value) !== null;
}

/** An amount such as `500m` or `1Gi` in billionths, rounded away from zero. What is no quantity gives 0. */
export function amountOf(value: Value | undefined): bigint {
  if (amounts.size > MOST_REMEMBERED) amounts.clear();
  let amount = amounts.get(value);
  if (amount === undefined) amounts.set(value, (amount = parseAmount(value)));
  return amount;
}

function parseAmount(value: Value | undefined): bigint {
  const [, sign, whole = '', fraction = '', binary, decimal = '', exponent] = match(value) ?? [];
  const allDigits = (whole + fraction).replace(/^0+/, '');
  const digits = allDigits.slice(0, MOST_DIGITS);
  const power =
    Number(exponent ?? EXPONENTS[decimal] ?? 0) + 9 - fraction.length + allDigits.length - digits.length;
  const scale = 10n ** BigInt(Math.min(Math.abs(power), 2 * MOST_DIGITS));
  const units = BigInt(digits) << (binary ? BigInt(10 * ('KMGTPE'.indexOf(binary) + 1)) : 0n);
  const size = power >= 0 ? units * scale : (units + scale - 1n) / scale;
  return sign === '-' ? -size : size;
}
