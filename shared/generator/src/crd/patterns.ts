const COMMON_ESCAPE = /\\(?:[dDwWsStnrfv]|x[\da-fA-F]{2}|[!-/:-@[-^`{-~])/g;
const MOST_REPEATS = 1000;

/**
 * Whether the API server's RE2 is sure to take a JavaScript pattern: it has no lookaround, no backreferences and
 * fewer escapes. Any other pattern stays out of the CRD, and the function still checks it. Asking RE2 itself would
 * add a third to each generator's size.
 */
export function isPortable(pattern: string): boolean {
  const bare = pattern.replace(COMMON_ESCAPE, 'x');
  // RE2 multiplies the counts of nested repeats.
  const counts = [...bare.matchAll(/(\d+),?\}/g)].map(([, count]) => Math.max(Number(count), 1));
  const repeats = bare.includes('){') ? counts.reduce((a, b) => a * b, 1) : Math.max(...counts);
  return repeats <= MOST_REPEATS && !/\\|\(\?[^:]|\[\^?\]|\[:/.test(bare);
}
