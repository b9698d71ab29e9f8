// @bufbuild/cel's own accessors go through the machine's time zone, which makes them wrong around its DST changes.
import { spend } from '../budget.ts';
import { SECOND, durationOf, inRange, nanosOf, partsOf, timestampOf, type Time } from '../values/time.ts';
import { fail } from '../values/value.ts';
import { define, duration, string, timestamp, type Overload } from './define.ts';

const zones = new Map<string, Intl.DateTimeFormat>();

function zoneNamed(name: string): Intl.DateTimeFormat {
  let zone = zones.get(name);
  if (zone) return zone;
  spend(1000);
  try {
    zone = new Intl.DateTimeFormat('en-US', { timeZone: name, timeZoneName: 'longOffset' });
  } catch {
    return fail(`unknown time zone ${name}`);
  }
  // Go reads zones from files, so case counts.
  const { timeZone } = zone.resolvedOptions();
  if (timeZone !== name && timeZone.toLowerCase() === name.toLowerCase()) fail(`unknown time zone ${name}`);
  zones.set(name, zone);
  return zone;
}

/** In seconds. A zone is an offset such as `-08:00`, or a name such as `Europe/Oslo`. */
function offsetOf(zone: string, instant: number): number {
  if (zone === '' || zone === 'UTC' || zone === 'Local') return 0;
  spend(20);
  const offset = zone.includes(':') ? zone : zoneNamed(zone).format(instant).split('GMT')[1] || '0:0';
  const [, sign, hours, minutes, seconds = 0] =
    /^([+-]?)(\d+):(\d+)(?::(\d\d))?$/.exec(offset) ?? fail(`invalid time zone offset ${zone}`);
  return (sign === '-' ? -1 : 1) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}

/** A date whose UTC fields show the clock in that zone. */
function clockOf(time: Time, zone: string): Date {
  const { seconds, nanos } = partsOf(time);
  const instant = Number(seconds) * 1000 + Math.floor(nanos / 1e6);
  return new Date(instant + offsetOf(zone, instant) * 1000);
}

/** The result keeps the offset that the timestamp was written with. */
function shift(time: Time, by: bigint): Time {
  const total = nanosOf(time) + by;
  const nanos = ((total % SECOND) + SECOND) % SECOND;
  return inRange(timestampOf((total - nanos) / SECOND, Number(nanos), time.offset));
}

function span(nanos: bigint): Time {
  return BigInt.asIntN(64, nanos) === nanos ? durationOf(nanos) : fail('integer overflow');
}

const FIELDS: Record<string, (clock: Date) => number> = {
  getFullYear: (clock) => clock.getUTCFullYear(),
  getMonth: (clock) => clock.getUTCMonth(),
  getDayOfYear: (clock) => (clock.getTime() - new Date(clock).setUTCMonth(0, 1)) / 86_400_000,
  getDayOfMonth: (clock) => clock.getUTCDate() - 1,
  getDate: (clock) => clock.getUTCDate(),
  getDayOfWeek: (clock) => clock.getUTCDay(),
  getHours: (clock) => clock.getUTCHours(),
  getMinutes: (clock) => clock.getUTCMinutes(),
  getSeconds: (clock) => clock.getUTCSeconds(),
  getMilliseconds: (clock) => clock.getUTCMilliseconds(),
};

const UNITS = {
  getHours: 3600n * SECOND,
  getMinutes: 60n * SECOND,
  getSeconds: SECOND,
  getMilliseconds: 1_000_000n,
};

export const times = (): Overload[] => [
  define('_+_', [timestamp, duration], (time, by) => shift(time, nanosOf(by))),
  define('_+_', [duration, timestamp], (by, time) => shift(time, nanosOf(by))),
  define('_-_', [timestamp, duration], (time, by) => shift(time, -nanosOf(by))),
  define('_+_', [duration, duration], (a, b) => span(nanosOf(a) + nanosOf(b))),
  define('_-_', [duration, duration], (a, b) => span(nanosOf(a) - nanosOf(b))),
  define('_-_', [timestamp, timestamp], (a, b) => span(nanosOf(a) - nanosOf(b))),
  ...Object.entries(FIELDS).flatMap(([name, field]) => [
    define(`.${name}`, [timestamp], (time) => BigInt(field(clockOf(time, 'UTC')))),
    define(`.${name}`, [timestamp, string], (time, zone) => BigInt(field(clockOf(time, zone)))),
  ]),
  ...Object.entries(UNITS).map(([name, unit]) =>
    define(`.${name}`, [duration], (time) => nanosOf(time) / unit),
  ),
];
