import assert from 'node:assert/strict';
import fc from 'fast-check';
import { writePart } from '../../../functions/apply-replacements/src/parts.ts';
import { parseFieldPath } from '../../../shared/kubernetes/src/field-path/parse.ts';
import { fieldPathFor } from '../../../cli/src/migrate-vars/address.ts';
import { rebuild, swapSegments, type PartWrite } from '../../../cli/src/migrate-vars/recipe.ts';
import { fill } from '../../../cli/src/migrate-vars/uses.ts';

const textOf = (pieces: string[], minLength = 0): fc.Arbitrary<string> =>
  fc.array(fc.constantFrom(...pieces), { minLength, maxLength: 6 }).map((parts) => parts.join(''));

const PLAIN = ['.', '.', '/', ':', 'svc', 'a', '=', '\n', '😀'];
const keys = fc.array(textOf(['.', 'a', '/', '=', '[', ']', '\\', '1', '*', '-', ' ']), {
  minLength: 1,
  maxLength: 3,
});
const literals = fc
  .tuple(textOf(PLAIN), fc.array(textOf(PLAIN, 1), { maxLength: 2 }), textOf(PLAIN))
  .map(([head, middle, tail]) => [head, ...middle, tail]);
const values = fc.array(textOf(PLAIN), { minLength: 3, maxLength: 3 });

function run(start: string, steps: PartWrite[], vars: string[]): string {
  return steps.reduce((text, { value, delimiter, index = 0 }) => {
    const written = typeof value === 'number' ? (vars[value] ?? '') : value;
    return delimiter === undefined ? written : writePart(text, written, delimiter, { index }, 'nowhere');
  }, start);
}

/** Whatever the sources become, the steps give the text that the vars would have given. */
function checkSteps(fixed: string[], old: string[], now: string[]): void {
  const [before, after] = [old, now].map((vars) => fill(fixed, vars.slice(0, fixed.length - 1)));
  const swaps = swapSegments(before ?? '', fixed);
  if (swaps) assert.equal(run(before ?? '', swaps, now), after);
  assert.equal(run(before ?? '', rebuild(fixed), now), after);
}

export default function fuzz(numRuns: number, seed: number): void {
  fc.assert(
    fc.property(keys, literals, values, values, (path, fixed, old, now) => {
      checkSteps(fixed, old, now);
      const fieldPath = fieldPathFor(null, path, 'target', () => false);
      if (fieldPath !== undefined)
        assert.deepEqual(
          parseFieldPath(fieldPath).map((segment) => segment.type === 'key' && segment.key),
          path,
        );
    }),
    { numRuns, seed },
  );
}
