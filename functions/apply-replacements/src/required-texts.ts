/** Flags, escapes and named classes change what the characters around them mean. */
const TOO_SUBTLE = /\(\?[^:]|\\[^dws.]|\[[^\]]?[[\]]|\[:/;
/** A class, an escape, a count, or one character. */
const TOKEN = /\[[^[\]]*\]|\\.|\{[\d,]*\}|./gsu;

/**
 * Texts of which every match of an RE2 pattern contains at least one, so that a plain search can rule
 * out most names. Undefined where that cannot be told at a glance.
 */
export function requiredTexts(pattern: string): string[] | undefined {
  if (TOO_SUBTLE.test(pattern)) return undefined;
  const tokens = pattern.replace(/^\^?\((?:\?:)?([^()[\\]*)\)\$?$/, '$1').match(TOKEN) ?? [];
  const texts: string[] = [];
  let [longest, run, depth] = ['', '', 0];
  for (const [position, token] of [...tokens, '|'].entries()) {
    if (token === '[') return undefined;
    const isRepeated = /^[?*+{]/.test(tokens[position + 1] ?? '');
    if (depth === 0 && /^[\w:/-]$/.test(token) && !isRepeated) {
      run += token;
      continue;
    }
    if (run.length >= longest.length) longest = run;
    run = '';
    if (token === '(' || token === ')') depth += token === '(' ? 1 : -1;
    else if (token === '|' && depth === 0) {
      texts.push(longest);
      longest = '';
    }
  }
  return depth === 0 && !texts.includes('') ? texts : undefined;
}
