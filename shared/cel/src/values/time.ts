import { create } from '@bufbuild/protobuf';
import { isReflectMessage, reflect, type ReflectMessage } from '@bufbuild/protobuf/reflect';
import { DurationSchema, TimestampSchema } from '@bufbuild/protobuf/wkt';

import { spend } from '../budget.ts';
import { fail } from './value.ts';

export const SECOND = 1_000_000_000n;

const STEPS_PER_TIME = 8;

/** A timestamp or a duration. A timestamp remembers the offset, in minutes, that it was written with. */
export interface Time extends ReflectMessage {
  offset?: number;
}

export function isTimestamp(value: unknown): value is Time {
  return isReflectMessage(value, TimestampSchema);
}

export function isDuration(value: unknown): value is Time {
  return isReflectMessage(value, DurationSchema);
}

export function partsOf(time: Time): { seconds: bigint; nanos: number } {
  return time.message as unknown as { seconds: bigint; nanos: number };
}

export function nanosOf(time: Time): bigint {
  const { seconds, nanos } = partsOf(time);
  return seconds * SECOND + BigInt(nanos);
}

export function durationOf(nanos: bigint): Time {
  spend(STEPS_PER_TIME);
  const parts = { seconds: nanos / SECOND, nanos: Number(nanos % SECOND) };
  return reflect(DurationSchema, create(DurationSchema, parts));
}

export function timestampOf(seconds: bigint, nanos = 0, offset = 0): Time {
  spend(STEPS_PER_TIME);
  return Object.assign(reflect(TimestampSchema, create(TimestampSchema, { seconds, nanos })), { offset });
}

/** CEL's timestamps run from the year 1 to the year 9999. */
export function inRange(time: Time): Time {
  const { seconds } = partsOf(time);
  return seconds >= -62_135_596_800n && seconds <= 253_402_300_799n ? time : fail('timestamp overflow');
}

const RFC_3339 = /^(\d{4}-\d\d-\d\d)T(\d\d?):([0-5]\d:[0-5]\d)(?:[.,](\d+))?(?:Z|([+-])(\d\d):(\d\d))$/;

/** Reads RFC 3339 as Go does. */
export function parseTimestamp(text: string): Time | undefined {
  const [, date, hour = '', rest, fraction = '', sign = '+', hours = 0, minutes = 0] =
    RFC_3339.exec(text) ?? [];
  if (date === undefined || Number(hours) > 24 || Number(minutes) > 60) return undefined;
  const local = new Date(`${date}T${hour.padStart(2, '0')}:${rest}Z`);
  // JavaScript rolls 30 February and 24:00 over into the next day.
  if (local.getUTCDate() !== Number(date.slice(8))) return undefined;
  const offset = Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes));
  const nanos = Number(fraction.slice(0, 9).padEnd(9, '0'));
  return timestampOf(BigInt(local.getTime() / 1000 - offset * 60), nanos, offset);
}

export const DURATION_UNITS = new Map([
  ['ns', 1n],
  ['us', 1000n],
  ['µs', 1000n],
  ['μs', 1000n],
  ['ms', 1_000_000n],
  ['s', SECOND],
  ['m', 60n * SECOND],
  ['h', 3600n * SECOND],
]);

/** Reads `1h30m` or `-1.5s` as Go does. */
export function parseDuration(text: string): Time | undefined {
  const terms = text.replace(/^[+-]/, '');
  if (terms === '0') return durationOf(0n);
  const term = /(\d*)(?:\.(\d*))?([^\d.]*)/y;
  let total = 0n;
  do {
    const [, whole = '', fraction = '', name = ''] = term.exec(terms) ?? [];
    const unit = DURATION_UNITS.get(name);
    if (unit === undefined || whole + fraction === '' || Number(whole) > 2 ** 63) return undefined;
    const digits = fraction.slice(0, 18);
    total += BigInt(whole) * unit + (BigInt(digits) * unit) / 10n ** BigInt(digits.length);
  } while (term.lastIndex < terms.length);
  if (text.startsWith('-')) total = -total;
  return BigInt.asIntN(64, total) === total ? durationOf(total) : undefined;
}

/** RFC 3339 with as many decimals as it takes. */
export function formatTimestamp(time: Time): string {
  const { seconds, nanos } = partsOf(time);
  const { offset = 0 } = time;
  const local = new Date((Number(seconds) + offset * 60) * 1000).toISOString().slice(0, -5);
  const fraction = nanos === 0 ? '' : `.${String(nanos).padStart(9, '0').replace(/0+$/, '')}`;
  const zone = new Date(Math.abs(offset) * 60_000).toISOString().slice(11, 16);
  return local + fraction + (offset === 0 ? 'Z' : (offset < 0 ? '-' : '+') + zone);
}
