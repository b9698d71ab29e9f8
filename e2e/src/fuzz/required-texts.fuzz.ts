import assert from 'node:assert/strict';
import fc from 'fast-check';
import { requiredTexts } from '../../../shared/runtime/src/selection/required-texts.ts';
import { InputError, compilePattern } from '../../../shared/kubernetes/src/index.ts';

const marks = [
  ...'aabb-.?*+|()[]^${},'.split(''),
  '(?:',
  '(a|b)',
  '(|a)',
  '[ab]',
  '[^a]',
  '{0,1}',
  '{0}',
  '\\.',
  '\\w',
  '(?i)',
];
const pattern = fc.string({ unit: fc.constantFrom(...marks), maxLength: 7 });

const extend = (texts: string[]): string[] =>
  texts.flatMap((text) => ['a', 'b', '-', 'A'].map((end) => text + end));
const NAMES = ['', ...extend(['', ...extend(['', ...extend([''])])])];

/** The index must never rule out a name that the pattern matches. */
export default function fuzz(numRuns: number, seed: number): void {
  fc.assert(
    fc.property(pattern, (source) => {
      const texts = requiredTexts(source);
      if (!texts) return;
      try {
        const compiled = compilePattern(source);
        const ruledOut = NAMES.filter((name) => !texts.some((text) => name.includes(text)));
        assert.deepEqual(
          ruledOut.filter((name) => compiled.matches(name)),
          [],
        );
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { numRuns, seed },
  );
}
