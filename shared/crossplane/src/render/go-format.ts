// Go's fmt.Sprintf, for JSON data. A number is a float64, and a bigint an int64.
import { utf8Bytes } from '@krm-fleet/kubernetes/field-path';
import { goFloat, isMap, keysOf, type Value } from '@krm-fleet/yaml';
import { bytesToHex } from '@noble/hashes/utils';

interface Verb {
  letter: string;
  flags: string;
  width: number;
  precision: number | undefined;
}

const PLAIN: Verb = { letter: 'v', flags: '', width: 0, precision: undefined };
const DIRECTIVE = /%([-+# 0]*)(?:\[([^\]]*)\])?(\d*)(?:\.(\d*))?(?:\[([^\]]*)\])?(.?)/gsu;
/** Go gives up on a width or a precision past this. */
const WIDEST = 1e6;
const RADIXES: Record<string, number> = { v: 10, d: 10, x: 16, X: 16, o: 8, b: 2 };
const ESCAPES: Record<string, string> = {
  '\x07': 'a',
  '\b': 'b',
  '\f': 'f',
  '\n': 'n',
  '\r': 'r',
  '\t': 't',
  '\v': 'v',
  '"': '"',
  '\\': '\\',
};

/** Never fails: a mistake lands in the text, after `%!`. */
export function sprintf(format: string, values: readonly Value[]): string {
  let next = 0;
  let isReordered = false;
  const text = format.replace(DIRECTIVE, (_, ...groups: (string | undefined)[]) => {
    const [flags = '', earlyIndex, width, precision, index = earlyIndex, letter = ''] = groups;
    if (letter === '' || Number(width) > WIDEST || Number(precision) > WIDEST) return '%!(NOVERB)';
    if (letter === '%') return '%';
    if (index !== undefined) {
      isReordered = true;
      const isMisplaced = earlyIndex !== undefined && (width !== '' || precision !== undefined);
      if (isMisplaced || !/^\d+$/.test(index) || values[Number(index) - 1] === undefined)
        return `%!${letter}(BADINDEX)`;
      next = Number(index) - 1;
    }
    const value = values[next];
    if (value === undefined) return `%!${letter}(MISSING)`;
    next++;
    if (value === null && letter !== 'v' && letter !== 'T') return `%!${letter}(<nil>)`;
    const digits = precision === undefined ? undefined : Number(precision);
    return formatValue(value, { letter, flags, width: Number(width), precision: digits });
  });
  if (isReordered || next >= values.length) return text;
  return `${text}%!(EXTRA ${values
    .slice(next)
    .map((value) => withType(value, PLAIN))
    .join(', ')})`;
}

/** As `%v` prints it. */
export function goText(value: Value): string {
  return formatValue(value, PLAIN);
}

function goType(value: Value): string {
  if (value === null) return '<nil>';
  if (typeof value === 'object') return Array.isArray(value) ? '[]interface {}' : 'map[string]interface {}';
  if (typeof value === 'number') return 'float64';
  return typeof value === 'bigint' ? 'int64' : typeof value === 'boolean' ? 'bool' : 'string';
}

function withType(value: Value, verb: Verb): string {
  return value === null ? '<nil>' : `${goType(value)}=${formatValue(value, { ...verb, letter: 'v' })}`;
}

function formatValue(value: Value, verb: Verb): string {
  if (verb.letter === 'T' || value === null) return pad(goType(value), verb);
  if (Array.isArray(value)) return `[${value.map((item) => formatValue(item, verb)).join(' ')}]`;
  if (isMap(value)) {
    const entry = (key: string): string =>
      `${formatValue(key, verb)}:${formatValue(value[key] ?? null, verb)}`;
    return `map[${keysOf(value).sort().map(entry).join(' ')}]`;
  }
  return formatScalar(value, verb) ?? `%!${verb.letter}(${withType(value, verb)})`;
}

function formatScalar(value: string | boolean | number | bigint, verb: Verb): string | undefined {
  if (typeof value === 'boolean') return 'tv'.includes(verb.letter) ? pad(String(value), verb) : undefined;
  if (typeof value === 'string') {
    const text = formatString(value, verb);
    return text === undefined ? undefined : pad(text, verb);
  }
  const isInteger = typeof value === 'bigint';
  const digits = isInteger
    ? formatInteger(value < 0 ? -value : value, verb)
    : formatFloat(Math.abs(value), verb);
  if (digits === undefined) return undefined;
  const { flags, letter, precision, width } = verb;
  const sign = value < 0 ? '-' : flags.includes('+') && letter !== 'v' ? '+' : flags.includes(' ') ? ' ' : '';
  const hasZeros = /^[^-]*0[^-]*$/.test(flags) && !(isInteger && precision !== undefined);
  return pad(sign + digits.padStart(hasZeros ? width - sign.length : 0, '0'), {
    ...verb,
    flags: flags.replaceAll('0', ''),
  });
}

function pad(text: string, { flags, width }: Verb): string {
  if (width === 0) return text;
  const room = Math.max(0, width - Array.from(text).length);
  return flags.includes('-')
    ? text + ' '.repeat(room)
    : (flags.includes('0') ? '0' : ' ').repeat(room) + text;
}

function formatString(value: string, { letter, precision }: Verb): string | undefined {
  if (letter === 'x' || letter === 'X')
    return inCaseOf(letter, bytesToHex(utf8Bytes(value).slice(0, precision)));
  const text = precision === undefined ? value : Array.from(value).slice(0, precision).join('');
  if (letter === 'q') return `"${text.replace(/["\\]|(?! )[\p{C}\p{Z}]/gu, escape)}"`;
  return 'sv'.includes(letter) ? text : undefined;
}

function escape(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const [letter, digits] = code < 0x80 ? ['x', 2] : code < 0x10000 ? ['u', 4] : ['U', 8];
  return `\\${ESCAPES[character] ?? letter + code.toString(16).padStart(digits, '0')}`;
}

function inCaseOf(letter: string, text: string): string {
  return letter < 'a' ? text.toUpperCase() : text;
}

function formatInteger(size: bigint, { letter, flags, precision = 0 }: Verb): string | undefined {
  const radix = RADIXES[letter];
  if (radix === undefined) return undefined;
  const prefix = !flags.includes('#') || radix === 10 ? '' : radix === 8 ? '0' : `0${letter}`;
  return inCaseOf(letter, prefix + size.toString(radix).padStart(precision, '0'));
}

function formatFloat(size: number, { letter, precision }: Verb): string | undefined {
  if (!'fFeEgGv'.includes(letter)) return undefined;
  if (!Number.isFinite(size)) return Number.isNaN(size) ? 'NaN' : 'Inf';
  if ('fF'.includes(letter)) return fixed(size, precision ?? 6);
  if ('eE'.includes(letter)) return inCaseOf(letter, scientific(size, precision ?? 6));
  if (precision === undefined) return inCaseOf(letter, goFloat(size));
  const digits = Math.max(precision, 1);
  const long = scientific(size, digits - 1);
  const exponent = exponentIn(long);
  const text = exponent < -4 || exponent >= digits ? long : fixed(size, digits - 1 - exponent);
  return inCaseOf(letter, text.includes('.') ? text.replace(/\.?0*(?=e|$)/, '') : text);
}

/** The digits of `size` times a power of ten. Halves go to even, where toFixed rounds them up. */
function scaled(size: number, power: number): string {
  let [whole, divisor] = [size, 10n ** BigInt(Math.max(-power, 0))];
  while (!Number.isInteger(whole)) [whole, divisor] = [whole * 2, divisor * 2n];
  const dividend = BigInt(whole) * 10n ** BigInt(Math.max(power, 0));
  const [quotient, twiceRest] = [dividend / divisor, 2n * (dividend % divisor)];
  return String(quotient + (twiceRest === divisor ? quotient % 2n : twiceRest > divisor ? 1n : 0n));
}

function withPoint(digits: string, decimals: number): string {
  const padded = digits.padStart(decimals + 1, '0');
  return decimals === 0 ? padded : `${padded.slice(0, -decimals)}.${padded.slice(-decimals)}`;
}

function fixed(size: number, decimals: number): string {
  return withPoint(scaled(size, decimals), decimals);
}

function exponentIn(text: string): number {
  return Number(text.split('e')[1]);
}

function scientific(size: number, decimals: number): string {
  let exponent = exponentIn(size.toExponential());
  if (scaled(size, decimals - exponent).length > decimals + 1) exponent++;
  const power = (exponent < 0 ? '-' : '+') + String(Math.abs(exponent)).padStart(2, '0');
  return `${withPoint(scaled(size, decimals - exponent), decimals)}e${power}`;
}

/** The shortest digits, and never an exponent. */
export function decimalText(value: number): string {
  if (!Number.isFinite(value)) return goText(value);
  const [mantissa = '', exponent] = Math.abs(value).toExponential().split('e');
  const digits = mantissa.replace('.', '');
  const decimals = digits.length - 1 - Number(exponent);
  return (
    (value < 0 ? '-' : '') + (decimals > 0 ? withPoint(digits, decimals) : digits + '0'.repeat(-decimals))
  );
}
