import { deepStrictEqual, strictEqual } from 'node:assert';
import fc from 'fast-check';
import { formatImage, parseImage } from '../../../functions/set-image/src/image.ts';
import { compileRule } from '../../../functions/set-image/src/rule.ts';

const part = fc.constantFrom('a', 'b.io', 'c-d', '5000');
const name = fc
  .tuple(fc.constantFrom('', 'b.io/', 'b.io:5000/'), fc.array(part, { minLength: 1, maxLength: 3 }))
  .map(([host, parts]) => host + parts.join('/'));
const image = fc.record({
  name,
  tag: fc.option(part, { nil: undefined }),
  digest: fc.constantFrom(undefined, 'sha256:5c', 'sha512:1d'),
});

/** Any text survives splitting, an image splits into its parts, and a rule's second run changes nothing. */
export default function fuzz(numRuns: number, seed: number): void {
  const property = fc.property(
    fc.string({ unit: fc.constantFrom(...'a:/@.'.split('')) }),
    image,
    name,
    (text, parts, other) => {
      strictEqual(formatImage(parseImage(text)), text);
      const reference = formatImage(parts);
      deepStrictEqual(parseImage(reference), { ...parts });
      strictEqual(
        compileRule({ name: parts.name, newName: other })(reference),
        formatImage({ ...parts, name: other }),
      );
      const rule = compileRule({ name: 'b.io/*', newName: `${other}/*`, tagSuffix: '-x' });
      const swap = (image: string): string => rule(image) ?? image;
      strictEqual(swap(swap(reference)), swap(reference));
    },
  );
  fc.assert(property, { numRuns, seed });
}
