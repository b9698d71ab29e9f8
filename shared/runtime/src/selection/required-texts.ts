/** Flags, escapes and named classes change what the characters around them mean. */
const TOO_SUBTLE = /\(\?[^:]|\\[^dws.]|\[[^\]]?[[\]]|\[:/;
const WORDS = /^\((?:\?:)?([\w:/|-]*)\)$/;
/** A group of plain words, a class, an escape, a count, or one character. */
const TOKEN = /\((?:\?:)?[\w:/|-]*\)|\[[^[\]]*\]|\\.|\{[\d,]*\}|./gsu;
const MOST_TEXTS = 64;

const shortest = (texts: string[]): number => Math.min(...texts.map(({ length }) => length));

function textsOf(token: string): string[] | undefined {
  return /^[\w:/-]$/.test(token) ? [token] : WORDS.exec(token)?.[1]?.split('|');
}

/**
 * Texts of which every match of an RE2 pattern contains at least one, so that a plain search can rule
 * out most names. Undefined where that cannot be told at a glance.
 */
export function requiredTexts(pattern: string): string[] | undefined {
  if (TOO_SUBTLE.test(pattern)) return undefined;
  const tokens = pattern.match(TOKEN) ?? [];
  const required: string[] = [];
  let [best, run, depth] = [[''], [''], 0];
  for (const [position, token] of [...tokens, '|'].entries()) {
    if (token === '[') return undefined;
    const isRepeated = /^[?*+{]/.test(tokens[position + 1] ?? '');
    const next = depth === 0 && !isRepeated ? textsOf(token) : undefined;
    if (next && run.length * next.length <= MOST_TEXTS) {
      run = run.flatMap((start) => next.map((end) => start + end));
      continue;
    }
    if (shortest(run) >= shortest(best)) best = run;
    run = [''];
    if (token === '(' || token === ')') depth += token === '(' ? 1 : -1;
    else if (token === '|' && depth === 0) {
      required.push(...best);
      best = [''];
    }
  }
  return depth === 0 && !required.includes('') ? required : undefined;
}
