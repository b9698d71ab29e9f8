import { spend } from '../budget.ts';
import { Opaque, fail } from '../values/value.ts';
import { define, instanceOf, int, ordering, parser, type Overload } from './define.ts';

const NANO = -9;
const MAX_INT = 2n ** 63n - 1n;

const fits = (value: bigint): boolean => BigInt.asIntN(64, value) === value;

function powerOfTen(exponent: number): bigint {
  spend(exponent * 4);
  return 10n ** BigInt(exponent);
}

/** `digits` times ten to the power of `scale`. */
class Quantity extends Opaque {
  readonly typeName = 'kubernetes.Quantity';
  readonly digits: bigint;
  readonly scale: number;
  /** Whether the server holds it in 64 bits. Only then can it be an integer. */
  readonly isCompact: boolean;

  constructor(digits: bigint, scale: number, isCompact: boolean) {
    super();
    this.digits = digits;
    this.scale = scale;
    this.isCompact = isCompact;
    if (!fits(digits)) spend(digits.toString(16).length);
  }

  digitsAt(scale: number): bigint {
    return this.digits * powerOfTen(this.scale - scale);
  }

  identity(): bigint {
    return this.digitsAt(NANO);
  }
}

const DECIMAL_SUFFIXES = ['n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E'];
const BINARY_SUFFIXES = ['Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'];
const FORM = /^([+-]?)(\d*)(?:\.(\d*))?((?:[eEinumkKMGTP]+[+-]?|[+-])\d*)?$/;

function exponentOf(suffix: string): number | undefined {
  if (DECIMAL_SUFFIXES.includes(suffix)) return NANO + 3 * DECIMAL_SUFFIXES.indexOf(suffix);
  if (BINARY_SUFFIXES.includes(suffix)) return 0;
  return /^[eE][+-]?\d{1,18}$/.test(suffix) ? Number(BigInt.asIntN(32, BigInt(suffix.slice(1)))) : undefined;
}

/** The server rounds away from zero to nine decimals, and caps binary quantities at 2^63 - 1. */
function rounded(digits: bigint, scale: number, isBinary: boolean): [digits: bigint, scale: number] {
  if (scale < NANO) {
    const unit = powerOfTen(NANO - scale);
    [digits, scale] = [(digits + unit - 1n) / unit, NANO];
  }
  return isBinary && digits > MAX_INT * powerOfTen(-scale) ? [MAX_INT, 0] : [digits, scale];
}

function parseQuantity(text: string): Quantity | Error {
  const match = text === '' ? null : FORM.exec(text);
  if (!match) {
    return new Error(
      "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'",
    );
  }
  const [, sign, written = '', fraction = '', suffix = ''] = match;
  const exponent = exponentOf(suffix);
  if (exponent === undefined) return new Error("unable to parse quantity's suffix");
  spend(text.length);
  const whole = written.replace(/^0+/, '') || '0';
  const bits = 10 * (BINARY_SUFFIXES.indexOf(suffix) + 1);
  const isShort =
    bits > 0 ? fraction === '' && whole.length + 0.3 * bits <= 14 : whole.length + fraction.length <= 18;
  const isCompact = isShort && exponent - fraction.length >= NANO;
  if (!isCompact && written + fraction === '') return new Error('unable to parse numeric part of quantity');
  const [digits, scale] = rounded(
    BigInt(whole + fraction) << BigInt(bits),
    exponent - fraction.length,
    bits > 0,
  );
  return new Quantity(sign === '-' ? -digits : digits, scale, isCompact);
}

function add(a: Quantity, b: Quantity | bigint, sign: bigint): Quantity {
  const other = int(b) ? new Quantity(b, 0, true) : b;
  const isCompact = a.isCompact && other.isCompact;
  const scale =
    other.digits === 0n ? a.scale : a.digits === 0n ? other.scale : Math.min(a.scale, other.scale);
  const [x = 0n, y = 0n] = [a, other].map((term) => (term.digits === 0n ? 0n : term.digitsAt(scale)));
  return new Quantity(x + sign * y, scale, isCompact && [x, y, x + sign * y].every(fits));
}

const signOf = ({ digits }: Quantity): number => Math.sign(Number(digits));

/** As on the server, `1000m` and `1.0` are not integers. */
function integerOf(value: Quantity): bigint | undefined {
  if (!value.isCompact || value.scale < 0) return undefined;
  if (value.digits === 0n) return 0n;
  return value.scale <= 18 && fits(value.digitsAt(0)) ? value.digitsAt(0) : undefined;
}

function approximate(value: Quantity): number {
  const scale = value.isCompact || value.digits === 0n ? value.scale : NANO;
  return Number(value.digitsAt(scale)) * (scale < 0 ? 1 / Number(`1e${-scale}`) : Number(`1e${scale}`));
}

const quantity = instanceOf(Quantity);

export const quantities = (): Overload[] => [
  ...parser('quantity', 'isQuantity', parseQuantity),
  ...ordering(quantity, (a, b) => signOf(add(a, b, -1n))),
  define('sign', [quantity], (value) => BigInt(signOf(value))),

  define('.isInteger', [quantity], (value) => integerOf(value) !== undefined),
  define('.asInteger', [quantity], (value) => integerOf(value) ?? fail('cannot convert value to integer')),
  define('.asApproximateFloat', [quantity], approximate),
  define('.add', [quantity, quantity], (a, b) => add(a, b, 1n)),
  define('.add', [quantity, int], (a, b) => add(a, b, 1n)),
  define('.sub', [quantity, quantity], (a, b) => add(a, b, -1n)),
  define('.sub', [quantity, int], (a, b) => add(a, b, -1n)),
];
