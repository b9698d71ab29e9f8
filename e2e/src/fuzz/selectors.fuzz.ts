import { deepStrictEqual, strictEqual } from 'node:assert';
import { InputError, meetsRequirements, parseFieldSpecPath, parseLabelSelector } from '@krm-fleet/kubernetes';
import fc from 'fast-check';

const word = fc.constantFrom('a', 'b', 'in', 'x.io/y', '__proto__', '1');
const noise = fc
  .array(fc.oneof(word, fc.constantFrom(...' =!<>(),\n'.split(''), ' notin ')), { maxLength: 10 })
  .map((parts) => parts.join(''));

/** Selectors mean what they say, nonsense is refused in words, and field-spec paths give back their keys. */
export default function fuzz(numRuns: number, seed: number): void {
  const property = fc.property(word, word, fc.dictionary(word, word), noise, (key, value, labels, text) => {
    const meets = (selector: string): boolean => meetsRequirements(labels, parseLabelSelector(selector));
    const has = Object.hasOwn(labels, key);
    const is = has && labels[key] === value;
    deepStrictEqual(
      [
        `${key} = ${value}`,
        `${key}!=${value}`,
        key,
        `!${key}`,
        `${key} in (z, ${value}),${key}`,
        `${key} notin (${value})`,
      ].map(meets),
      [is, !is, has, !has, is, !is],
    );
    try {
      strictEqual(typeof meets(text), 'boolean');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    const keys = [key, text || 'x', value];
    deepStrictEqual(
      parseFieldSpecPath(keys.map((part) => part.replaceAll('/', '\\/')).join('/')).map((step) => step.key),
      keys,
    );
  });
  fc.assert(property, { numRuns, seed });
}
