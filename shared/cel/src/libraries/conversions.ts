// The conversions in which Go and JavaScript differ. The others stay with @bufbuild/cel.
import { isUtf8 } from 'node:buffer';
import { celType, celUint, objectType } from '@bufbuild/cel';
import {
  formatTimestamp,
  inRange,
  nanosOf,
  parseDuration,
  parseTimestamp,
  partsOf,
  timestampOf,
} from '../values/time.ts';
import type { Time } from '../values/time.ts';
import { Opaque, fail } from '../values/value.ts';
import { any, bytes, define, double, duration, int, string, timestamp, type Overload } from './define.ts';

const [TIMESTAMP, DURATION] = ['google.protobuf.Timestamp', 'google.protobuf.Duration'];

function cannotConvert(type: string, from = 'string'): never {
  return fail(`type conversion error from '${from}' to '${type}'`);
}

function parseInteger(text: string, type: 'int' | 'uint'): bigint {
  const form = type === 'int' ? /^[+-]?\d+$/ : /^\d+$/;
  if (!form.test(text) || Math.abs(Number(text)) > 2 ** 64) cannotConvert(type);
  const value = BigInt(text);
  return value === (type === 'int' ? BigInt.asIntN(64, value) : BigInt.asUintN(64, value))
    ? value
    : cannotConvert(type);
}

function parseDouble(text: string): number {
  if (/^nan$/i.test(text)) return NaN;
  if (/^[+-]?inf(?:inity)?$/i.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
  const digits = text.replace(/(?<=\d)_(?=\d)/g, '');
  const value = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(digits) ? Number(digits) : NaN;
  return Number.isFinite(value) ? value : cannotConvert('double');
}

function parseBool(text: string): boolean {
  if (/^(?:1|t|T|true|True|TRUE)$/.test(text)) return true;
  return /^(?:0|f|F|false|False|FALSE)$/.test(text) ? false : cannotConvert('bool');
}

/** Go's `%g`: the shortest digits, with an exponent of at least two digits for large and small numbers. */
export function formatDouble(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'NaN' : value > 0 ? '+Inf' : '-Inf';
  if (Object.is(value, -0)) return '-0';
  const size = Math.abs(value);
  if (size === 0 || (size >= 1e-4 && size < 1e6)) return String(value);
  return value.toExponential().replace(/e([+-])(\d)$/, 'e$10$2');
}

export function formatDuration(time: Time): string {
  const { seconds, nanos } = partsOf(time);
  const total = Number(seconds) + nanos / 1e9;
  return `${Math.abs(total) < 1e-6 ? total.toFixed(9).replace(/\.?0+$/, '') : total}s`;
}

export function textOfBytes(data: Uint8Array): string {
  return isUtf8(data)
    ? Buffer.from(data).toString()
    : fail('invalid UTF-8 in bytes, cannot convert to string');
}

export const conversions = (): Overload[] => [
  define('dyn', [any], (value) => value),
  define('type', [any], (value) => (value instanceof Opaque ? objectType(value.typeName) : celType(value))),
  define('int', [string], (text) => parseInteger(text, 'int')),
  define('int', [duration], nanosOf),
  define('uint', [string], (text) => celUint(parseInteger(text, 'uint'))),
  define('double', [string], parseDouble),
  define('bool', [string], parseBool),
  define('bytes', [string], (text) => Buffer.from(text)),
  define('string', [double], formatDouble),
  define('string', [bytes], textOfBytes),
  define('string', [timestamp], formatTimestamp),
  define('string', [duration], formatDuration),
  define('duration', [string], (text) => parseDuration(text) ?? cannotConvert(DURATION)),
  define<[bigint]>('duration', [int], () => cannotConvert(DURATION, 'int')),
  define('duration', [duration], (time) => time),
  define('timestamp', [timestamp], (time) => time),
  define('timestamp', [string], (text) => inRange(parseTimestamp(text) ?? cannotConvert(TIMESTAMP))),
  define('timestamp', [int], (seconds) => inRange(timestampOf(seconds))),
];
