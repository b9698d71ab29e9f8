import { isGoDuration } from './go-duration.ts';

interface Unit {
  name: string;
  least: number;
  most: number;
  words?: string;
}

const UNITS: Unit[] = [
  { name: 'minute', least: 0, most: 59 },
  { name: 'hour', least: 0, most: 23 },
  { name: 'day of the month', least: 1, most: 31 },
  { name: 'month', least: 1, most: 12, words: 'jan feb mar apr may jun jul aug sep oct nov dec' },
  { name: 'day of the week', least: 0, most: 6, words: 'sun mon tue wed thu fri sat' },
];
const MACROS = ['@yearly', '@annually', '@monthly', '@weekly', '@daily', '@midnight', '@hourly'];

function numberOf(text: string, { least, words }: Partial<Unit> = {}): number {
  const index = words?.split(' ').indexOf(text.toLowerCase()) ?? -1;
  if (index >= 0) return index + (least ?? 0);
  return /^\+?\d{1,18}$/.test(text) ? Number(text) : NaN;
}

function isRange(text: string, unit: Unit): boolean {
  const [span = '', step = '1', ...moreSteps] = text.split('/');
  if (moreSteps.length > 0 || !(numberOf(step) > 0)) return false;
  const [first = '', last = first, ...moreEnds] = span.split('-');
  if (first === '*' || first === '?') return true;
  const [start, end] = [numberOf(first, unit), numberOf(last, unit)];
  return moreEnds.length === 0 && unit.least <= start && start <= end && end <= unit.most;
}

/** What is wrong with a CronJob's schedule, if anything is. */
export function cronProblem(schedule: string): string | undefined {
  if (schedule.includes('TZ')) return 'cannot hold TZ or CRON_TZ; a CronJob has spec.timeZone for that';
  if (schedule.startsWith('@')) {
    const isKnown =
      MACROS.includes(schedule) ||
      (schedule.startsWith('@every ') && isGoDuration(schedule.slice('@every '.length)));
    return isKnown ? undefined : `must be one of ${MACROS.join(', ')}, or @every and a duration`;
  }
  const fields = schedule.split(/\s+/).filter(Boolean);
  if (fields.length !== UNITS.length) return `must have 5 fields, but has ${fields.length}`;
  const wrong = UNITS.find((unit, index) =>
    fields[index]?.split(',').some((range) => range !== '' && !isRange(range, unit)),
  );
  return (
    wrong &&
    `the ${wrong.name} must be *, or values, rising ranges and steps from ${wrong.least} to ${wrong.most}`
  );
}
