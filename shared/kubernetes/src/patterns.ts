import type * as Re2 from 're2js';
import { InputError } from './input-error.ts';

const PATTERN_CHARACTER = /[\\^$*+?()[\]{}|]/;

/** A dot alone does not make a pattern: names, groups and registries are full of them. */
export function isPattern(text: string): boolean {
  return PATTERN_CHARACTER.test(text);
}

/** Compiles a user's pattern with RE2, as Go tools do, so matching takes linear time. Throws InputError. */
export function compilePattern(pattern: string): Re2.RE2JS {
  // Loaded late: most configs have no pattern, and every run pays for start-up.
  const { RE2JS } = require('re2js') as typeof Re2;
  try {
    return RE2JS.compile(pattern);
  } catch (error) {
    const reason = error instanceof Error ? error.message.replace('error parsing regexp: ', '') : '';
    throw new InputError(`is not a valid RE2 pattern (${reason})`);
  }
}

/** Matches `text` itself, or if it has pattern characters, whatever it matches from end to end. */
export function wholeMatcher(text: string, wildDots = false): (candidate: string) => boolean {
  if (!isPattern(text)) {
    if (!wildDots || !text.includes('.')) return (candidate) => candidate === text;
    const wanted = text.split('');
    return (candidate) =>
      candidate.length === text.length && wanted.every((each, at) => each === '.' || each === candidate[at]);
  }
  const pattern = compilePattern(text);
  return (candidate) => candidate === text || pattern.matches(candidate);
}
