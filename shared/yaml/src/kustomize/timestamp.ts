const TIMESTAMP =
  /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt]| +)(\d\d?):(\d\d?):(\d\d?)(?:[.,](\d+))?(Z|[-+](\d\d):(\d\d))?)?$/;

/** A date or time in one of go-yaml's forms, as Go writes it in JSON. Undefined for other text. */
export function asRfc3339(text: string): string | undefined {
  const match = text.charCodeAt(4) === 45 ? TIMESTAMP.exec(text) : null;
  if (!match) return undefined;
  const [, year = '', month = '', day = '', separator, hour = '0', minute = '0', second = '0'] = match;
  const [fraction = '', zone, zoneHour = '0', zoneMinute = '0'] = match.slice(8);
  if (separator !== undefined && separator.startsWith(' ') === (zone !== undefined)) return undefined;
  // The calendar repeats every 400 years, and Date takes a year below 100 for one in the 1900s.
  const days = new Date(Date.UTC(2000 + (+year % 400), +month, 0)).getUTCDate();
  if (+month < 1 || +month > 12 || +day < 1 || +day > days) return undefined;
  if (+hour > 23 || +minute > 59 || +second > 59 || +zoneHour > 24 || +zoneMinute > 60) return undefined;

  const nanoseconds = `.${fraction.slice(0, 9)}`.replace(/\.?0*$/, '');
  const minutes = +zoneHour * 60 + +zoneMinute;
  const offset = minutes === 0 ? 'Z' : `${zone?.[0]}${two(Math.floor(minutes / 60))}:${two(minutes % 60)}`;
  return `${year}-${two(month)}-${two(day)}T${two(hour)}:${two(minute)}:${two(second)}${nanoseconds}${offset}`;
}

function two(digits: string | number): string {
  return String(digits).padStart(2, '0');
}
