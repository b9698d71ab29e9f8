import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseFormat, type FormatPart } from '../../../functions/apply-replacements/src/format.ts';
import { InputError } from '../../../shared/kubernetes/src/index.ts';

const text = fc.string({ unit: fc.constantFrom('{', '}', '{{', '}}', '{a}', 'a', '$&', '\n', '😀') });
const escape = (literal: string): string => literal.replace(/[{}]/g, '$&$&');
const print = (parts: FormatPart[]): string =>
  parts.map((part) => ('text' in part ? escape(part.text) : `{${part.source}}`)).join('');
const fill = (parts: FormatPart[]): string =>
  parts.map((part) => ('text' in part ? part.text : '<>')).join('');

export default function fuzz(numRuns: number, seed: number): void {
  fc.assert(
    fc.property(text, text, (before, after) => {
      assert.equal(fill(parseFormat(`${escape(before)}{a}${escape(after)}`)), `${before}<>${after}`);
      try {
        assert.equal(print(parseFormat(before)), before);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { numRuns, seed },
  );
}
