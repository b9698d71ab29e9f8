import { InputError, compilePattern } from '@krm-fleet/kubernetes';
import { spend, spendOnText } from '../budget.ts';
import { fail, listOf } from '../values/value.ts';
import { define, int, string, type Overload } from './define.ts';

type Pattern = ReturnType<typeof compilePattern>;

const MAX_CACHED = 200;
const cache = new Map<string, Pattern>();

export function compiledPattern(source: string): Pattern {
  let pattern = cache.get(source);
  if (pattern) return pattern;
  try {
    pattern = compilePattern(source);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return fail(`error parsing regexp: the pattern ${error.message}`);
  }
  if (cache.size >= MAX_CACHED) cache.clear();
  cache.set(source, pattern);
  return pattern;
}

/** RE2 is linear for one pass. A short class or repeat can stand for thousands of instructions. */
function prepared(text: string, source: string): Pattern {
  const pattern = compiledPattern(source);
  spend(((text.length + 100) * pattern.programSize()) / 100);
  return pattern;
}

function findAll(text: string, source: string, limit = -1n): string[] {
  const matcher = prepared(text, source).matcher(text);
  const found: string[] = [];
  for (let end = -1; found.length !== Number(limit) && matcher.find(); end = matcher.end()) {
    // Go skips an empty match right after another match.
    if (matcher.end() !== end) found.push(matcher.group() ?? '');
    // Each further match may take another pass over the rest.
    spendOnText(text.length - matcher.end());
  }
  return found;
}

const matches = (text: string, source: string): boolean => prepared(text, source).test(text);

export const regexes = (): Overload[] => [
  define('matches', [string, string], matches),
  define('.matches', [string, string], matches),
  define('.find', [string, string], (text, source) => findAll(text, source, 1n)[0] ?? ''),
  define('.findAll', [string, string], (text, source) => listOf(findAll(text, source))),
  define('.findAll', [string, string, int], (text, source, limit) => listOf(findAll(text, source, limit))),
];
