import { closest, distance } from 'fastest-levenshtein';

/** `; did you mean "x"?` if a known word is close to this one, else nothing. */
export function didYouMean(word: string, known: readonly string[]): string {
  const lowered = known.map((candidate) => candidate.toLowerCase());
  if (known.length === 0 || word.length > 100) return '';
  const nearest = closest(word.toLowerCase(), lowered);
  const isClose = distance(word.toLowerCase(), nearest) <= Math.max(2, Math.floor(word.length / 3));
  return isClose ? `; did you mean "${known[lowered.indexOf(nearest)]}"?` : '';
}
