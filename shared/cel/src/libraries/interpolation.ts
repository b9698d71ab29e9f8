// `'%d of %s'.format([...])`, in the older dialect that Kubernetes keeps to.
import { isCelType } from '@bufbuild/cel';
import { spend, spendOnText } from '../budget.ts';
import { formatTimestamp } from '../values/time.ts';
import { Opaque, entriesOf, fail, itemsOf, type CelValue, type List } from '../values/value.ts';
import { formatDouble, formatDuration, textOfBytes } from './conversions.ts';
import {
  bool,
  bytes,
  define,
  double,
  duration,
  int,
  list,
  map,
  string,
  timestamp,
  uint,
  type Overload,
} from './define.ts';
import { quote } from './strings.ts';

const refuse = (why: string): never => fail(`error during formatting: ${why}`);

function plain(value: CelValue): string {
  if (string(value)) return value;
  if (value === null || bool(value) || int(value)) return String(value);
  if (uint(value)) return String(value.value);
  if (double(value)) return formatDouble(value);
  if (bytes(value)) return textOfBytes(value);
  if (timestamp(value)) return formatTimestamp(value);
  if (duration(value)) return formatDuration(value);
  if (list(value)) return `[${itemsOf(value).map(literal).join(', ')}]`;
  if (map(value)) {
    const entries = entriesOf(value).map(([key, item]) => `${literal(key)}:${literal(item)}`);
    return `{${entries.sort().join(', ')}}`;
  }
  return isCelType(value) && !(value instanceof Opaque)
    ? value.name
    : refuse('this type cannot be used with %s');
}

/** Inside a list or map, values look as they would in a rule. */
function literal(value: CelValue): string {
  spend(30);
  if (string(value)) return quote(value);
  if (bytes(value)) return `b${quote(textOfBytes(value))}`;
  if (timestamp(value)) return `timestamp("${plain(value)}")`;
  if (duration(value)) return `duration("${plain(value)}")`;
  if (!double(value)) return plain(value);
  return Number.isFinite(value) ? decimal(value, 6).replaceAll(',', '') : `"${plain(value)}"`;
}

const EXACT_DIGITS = 100;

function decimal(value: number, precision: number): string {
  spend(500);
  const digits = Math.min(precision, 20);
  const options = {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    roundingMode: 'halfEven',
  } as const;
  // Given a number, Intl would round its shortest spelling and not its exact value.
  const exact = Number.isFinite(value) && value !== 0 ? (value.toFixed(EXACT_DIGITS) as `${number}`) : value;
  return new Intl.NumberFormat('en-US', options).format(exact);
}

function scientific(value: number): string {
  if (!Number.isFinite(value)) return decimal(value, 0);
  const [digits, exponent = ''] = value.toExponential(6).split('e');
  const raised = exponent
    .slice(1)
    .padStart(2, '0')
    .replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)));
  return `${digits}×10${exponent.startsWith('-') ? '⁻' : ''}${raised}`;
}

function floatOf(value: CelValue): number {
  if (double(value)) return value;
  return string(value) && /^(?:NaN|-?Infinity)$/.test(value)
    ? Number(value)
    : refuse('%f and %e can only be used on doubles');
}

function integer(value: CelValue, radix: number): string {
  const number = uint(value) ? value.value : value;
  return int(number) ? number.toString(radix) : refuse('this clause can only be used on integers');
}

function hex(value: CelValue): string {
  return string(value) || bytes(value) ? Buffer.from(value).toString('hex') : integer(value, 16);
}

const CLAUSES = new Map<string, (value: CelValue, precision: number) => string>([
  ['s', plain],
  ['d', (value) => integer(value, 10)],
  ['o', (value) => integer(value, 8)],
  ['b', (value) => integer(bool(value) ? BigInt(value) : value, 2)],
  ['x', hex],
  ['X', (value) => hex(value).toUpperCase()],
  ['f', (value, precision) => decimal(floatOf(value), precision)],
  ['e', (value) => scientific(floatOf(value))],
]);

export const CLAUSE = /%(?:\.(\d+))?([^]?)/g;

function format(template: string, values: List): string {
  let used = 0;
  return template.replace(CLAUSE, (clause, precision: string | undefined, letter: string) => {
    spend(1);
    if (clause === '%%') return '%';
    const value = itemsOf(values)[used++];
    if (value === undefined) return fail(`index ${used - 1} out of range`);
    const write =
      CLAUSES.get(letter) ??
      fail(`could not parse formatting clause: unrecognized formatting clause "${letter}"`);
    const text = write(value, Number(precision ?? 6));
    spendOnText(text.length);
    return text;
  });
}

export const interpolation = (): Overload[] => [define('.format', [string, list], format)];
