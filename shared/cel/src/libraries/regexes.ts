import { InputError, compilePattern } from '@krm-fleet/kubernetes';
import { spend } from '../budget.ts';
import { fail, listOf } from '../values/value.ts';
import { define, int, string, type Overload } from './define.ts';
import { metered } from './metered.ts';

type Pattern = ReturnType<typeof compilePattern>;

const MAX_CACHED = 200;
const cache = new Map<string, Pattern>();

export function compiledPattern(source: string): Pattern {
  let pattern = cache.get(source);
  if (pattern) return pattern;
  try {
    // A short class or repeat can stand for thousands of instructions.
    pattern = metered((source.length + 1) * 10_000, () => compilePattern(source));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return fail(`error parsing regexp: the pattern ${error.message}`);
  }
  if (cache.size >= MAX_CACHED) cache.clear();
  cache.set(source, pattern);
  return pattern;
}

/** RE2 is linear for one pass, but each further match may take another pass. */
function search<T>(text: string, source: string, passes: number, work: (pattern: Pattern) => T): T {
  spend(((text.length + 1) / 10) * (source.length / 4));
  const pattern = compiledPattern(source);
  try {
    return metered((text.length + 1) * pattern.programSize() * passes, () => work(pattern));
  } catch (error) {
    // It may have been stopped halfway through changing its own tables.
    cache.delete(source);
    throw error;
  }
}

function findAll(text: string, source: string, limit = -1n): string[] {
  return search(text, source, limit === 1n ? 1 : text.length + 1, (pattern) => {
    const matcher = pattern.matcher(text);
    const found: string[] = [];
    for (let end = -1; found.length !== Number(limit) && matcher.find(); end = matcher.end()) {
      // Go skips an empty match right after another match.
      if (matcher.end() !== end) found.push(matcher.group() ?? '');
    }
    return found;
  });
}

const matches = (text: string, source: string): boolean =>
  search(text, source, 1, (pattern) => pattern.test(text));

export const regexes = (): Overload[] => [
  define('matches', [string, string], matches),
  define('.matches', [string, string], matches),
  define('.find', [string, string], (text, source) => findAll(text, source, 1n)[0] ?? ''),
  define('.findAll', [string, string], (text, source) => listOf(findAll(text, source))),
  define('.findAll', [string, string, int], (text, source, limit) => listOf(findAll(text, source, limit))),
];
