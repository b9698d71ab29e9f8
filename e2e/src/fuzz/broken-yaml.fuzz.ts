import { strictEqual } from 'node:assert';
import { YamlError, equal, isMap, parseValues, parseYaml, renderDocument } from '@krm-fleet/yaml';
import fc from 'fast-check';
import { Dice } from '../../../shared/yaml/src/properties/dice.ts';
import { RandomText } from '../../../shared/yaml/src/properties/random-text.ts';

const JUNK = [
  '',
  ' ',
  '\n',
  '\t',
  '\r',
  ':',
  ': ',
  '- ',
  '? ',
  '#',
  ',',
  '"',
  "'",
  '{',
  '}',
  '[',
  ']',
  '&a ',
  '*a',
  '!x ',
  '|',
  '---\n',
  '...\n',
  '\uFEFF',
  '%',
];
const damage = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom(...JUNK)), {
  minLength: 1,
  maxLength: 3,
});

/** Damaged YAML is refused with a line, or else is kept byte for byte and can be edited. */
export default function fuzz(numRuns: number, seed: number): void {
  const property = fc.property(
    fc.array(fc.nat(9999), { maxLength: 80, size: 'max' }),
    damage,
    (rolls, cuts) => {
      let text = new RandomText(new Dice(rolls)).document();
      for (const [at, length, junk] of cuts)
        text = text.slice(0, at % (text.length + 1)) + junk + text.slice((at % (text.length + 1)) + length);
      let documents;
      try {
        documents = parseYaml(text);
      } catch (error) {
        if (error instanceof YamlError && error.line >= 1) return;
        throw error;
      }
      strictEqual(documents.map(renderDocument).join(''), text, JSON.stringify(text));
      const values = documents.map(({ value }) => value).filter((value) => value !== null);
      for (const map of values.filter(isMap).flatMap((root) => [root, ...Object.values(root).filter(isMap)]))
        Object.assign(map, { a: 'new', added: 1 });
      const edited = documents.map(renderDocument).join('');
      try {
        strictEqual(equal(parseValues(edited), values), true);
      } catch (cause) {
        throw new Error(`${JSON.stringify(text)} became ${JSON.stringify(edited)}`, { cause });
      }
    },
  );
  fc.assert(property, { numRuns, seed });
}
