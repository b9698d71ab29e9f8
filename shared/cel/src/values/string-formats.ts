import { DURATION_UNITS, SECOND, durationOf, parseDuration, parseTimestamp, type Time } from './time.ts';
import type { CelValue } from './value.ts';

const DAY = 86_400n * SECOND;

/** A unit goes by any of its names, or by a word that begins with the last one. */
const UNIT_NAMES: [string[], bigint | undefined][] = [
  [['ns', 'nano'], DURATION_UNITS.get('ns')],
  [['us', 'µs', 'micro'], DURATION_UNITS.get('us')],
  [['ms', 'milli'], DURATION_UNITS.get('ms')],
  [['s', 'sec'], SECOND],
  [['m', 'min'], DURATION_UNITS.get('m')],
  [['h', 'hr', 'hour'], DURATION_UNITS.get('h')],
  [['d', 'day'], DAY],
  [['w', 'wk', 'week'], 7n * DAY],
];

/** Unlike `duration()`, the format also takes `2d` and `3 weeks`, and skips what it does not know. */
function readDuration(text: string): Time | undefined {
  const strict = parseDuration(text);
  if (strict) return strict;
  let total: bigint | undefined;
  for (const [, count = '', word = ''] of text.matchAll(/(?<!\d)(\d+)\s*([A-Za-zµ]+)/g)) {
    if (Number(count) >= 2 ** 63) return undefined;
    const name = word.toLowerCase();
    const unit = UNIT_NAMES.find(
      ([names]) => names.includes(name) || name.startsWith(names.at(-1) ?? ''),
    )?.[1];
    if (unit !== undefined) total = (total ?? 0n) + BigInt(count) * unit;
  }
  return total === undefined ? undefined : durationOf(BigInt.asIntN(64, total));
}

function readDateTime(text: string): Time | undefined {
  return parseTimestamp(text === '' ? '1970-01-01T00:00:00Z' : text) ?? parseTimestamp(`${text}Z`);
}

/** The server decodes with the URL alphabet here, although its schema check wants the standard one. */
function readBytes(text: string): Uint8Array | undefined {
  const digits = text.replace(/[\r\n]/g, '');
  return digits.length % 4 === 0 && /^[\w-]*={0,2}$/.test(digits)
    ? Buffer.from(digits, 'base64url')
    : undefined;
}

/** The string formats that rules see as another type. A reader gives nothing for text that it cannot read. */
export const FORMAT_READERS = new Map<string, (text: string) => CelValue | undefined>([
  ['duration', readDuration],
  ['date', (text) => parseTimestamp(`${text}T00:00:00Z`)],
  ['date-time', readDateTime],
  ['byte', readBytes],
]);
