import { isDate } from '@krm-fleet/cel/go';

/** RFC 3339, as Go's `time.Parse` reads it. */
export function isTimestamp(text: string): boolean {
  const time = /^T(?:[01]?\d|2[0-3]):[0-5]\d:[0-5]\d(?:[.,]\d+)?(?:Z|[-+](?:[01]\d|2[0-4]):(?:[0-5]\d|60))$/;
  return isDate(text.slice(0, 10)) && time.test(text.slice(10));
}
