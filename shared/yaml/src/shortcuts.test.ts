import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import * as plain from 'js-yaml';
import { Dice } from './properties/dice.ts';
import { RandomText } from './properties/random-text.ts';

/** js-yaml as the bundles hold it. Only its ES build has the patch's shortcuts. */
function bundled() {
  const entry = join(dirname(require.resolve('js-yaml')), 'js-yaml.mjs');
  const [{ text }] = buildSync({ entryPoints: [entry], format: 'cjs', write: false }).outputFiles;
  const module = {};
  // oxlint-disable-next-line no-implied-eval -- jest cannot import an ES module
  new Function('module', text)(module);
  return module.exports;
}

function outcome(library, text) {
  try {
    return JSON.stringify(library.parseEvents(text, { maxDepth: 4 }));
  } catch (error) {
    return `${error.reason} at ${error.mark.position}`;
  }
}

// prettier-ignore
const TYPOS = [' ', '\n', '\n ', '\r', '\t', ':', ': ', ':x', '#', ' #', '- ', '? ', '"', "'", '\\', '&a ', '!t ', '[', '}', ',', '\x01', '\uFEFF', '\n---\n'];

test('the shortcuts change no event and no error', () => {
  const quick = bundled();
  const rolls = fc.array(fc.nat(9999), { maxLength: 250, size: 'max' });
  const typos = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...TYPOS)), { maxLength: 2 });
  const property = fc.property(rolls, typos, (textRolls, insertions) => {
    let text = new RandomText(new Dice(textRolls)).document();
    for (const [number, typo] of insertions) {
      const at = number % (text.length + 1);
      text = text.slice(0, at) + typo + text.slice(at);
    }
    expect(outcome(quick, text)).toBe(outcome(plain, text));
  });
  fc.assert(property, { numRuns: 4000, seed: 1 });
});
