import { compilePattern } from '@krm-fleet/kubernetes';
import { spend } from '../budget.ts';
import { fail, listOf } from '../values/value.ts';
import { define, int, string, type Overload } from './define.ts';

type Pattern = ReturnType<typeof compilePattern>;

const MAX_CACHED = 500;
const cache = new Map<string, Pattern>();

function compiled(source: string): Pattern {
  let pattern = cache.get(source);
  if (pattern) return pattern;
  try {
    pattern = compilePattern(source);
  } catch (error) {
    return fail(`the pattern ${error instanceof Error ? error.message : ''}`);
  }
  if (cache.size >= MAX_CACHED) cache.clear();
  cache.set(source, pattern);
  return pattern;
}

/** The server's price for a search. */
function searching(text: string, source: string): Pattern {
  spend(((text.length + 1) / 10) * (source.length / 4));
  return compiled(source);
}

function findAll(text: string, source: string, limit = -1n): string[] {
  const matcher = searching(text, source).matcher(text);
  const found: string[] = [];
  for (let end = -1; found.length !== Number(limit) && matcher.find(); end = matcher.end()) {
    spend(2);
    // Go skips an empty match right after another match.
    if (matcher.end() !== end) found.push(matcher.group() ?? '');
  }
  return found;
}

const matches = (text: string, source: string): boolean => searching(text, source).test(text);

export const regexes = (): Overload[] => [
  define('matches', [string, string], matches),
  define('.matches', [string, string], matches),
  define('.find', [string, string], (text, source) => findAll(text, source, 1n)[0] ?? ''),
  define('.findAll', [string, string], (text, source) => listOf(findAll(text, source))),
  define('.findAll', [string, string, int], (text, source, limit) => listOf(findAll(text, source, limit))),
];
