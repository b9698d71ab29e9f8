import { closest, distance } from 'fastest-levenshtein';

/** `; did you mean "x"?` if a known word is close to this one, else nothing. */
export function didYouMean(word: string, known: readonly string[]): string {
  const lowered = known.map((candidate) => candidate.toLowerCase());
  if (known.length === 0 || word.length > 100) return '';
  const nearest = closest(word.toLowerCase(), lowered);
  const isClose = distance(word.toLowerCase(), nearest) <= Math.max(2, Math.floor(word.length / 3));
  return isClose ? `; did you mean "${known[lowered.indexOf(nearest)]}"?` : '';
}

/** What is left of two words without the beginning and the end that they share, and where it starts. */
export function differingParts(a: string, b: string): [ofA: string, ofB: string, start: number] {
  let [start, endA, endB] = [0, a.length, b.length];
  while (start < endA && a[start] === b[start]) start++;
  while (endA > start && endB > start && a[endA - 1] === b[endB - 1]) [endA, endB] = [endA - 1, endB - 1];
  return [a.slice(start, endA), b.slice(start, endB), start];
}
