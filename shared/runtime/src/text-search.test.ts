import fc from 'fast-check';
import { TextSearch } from './text-search.ts';

test('finds what a search for each text finds, and leaves none of them', () => {
  const word = fc.stringMatching(/^[ab]{1,5}$/).chain((text) => fc.constantFrom(text, text.repeat(30)));
  const property = fc.property(fc.array(word), fc.array(word), (texts, parts) => {
    const [search, text] = [new TextSearch(texts), parts.join('')];
    expect(search.occursIn(text)).toBe(texts.some((each) => text.includes(each)));
    expect(texts.filter((each) => search.replaceIn(text, '*').includes(each))).toEqual([]);
  });
  fc.assert(property, { numRuns: 200, seed: 1 });
});

test('texts that overlap are replaced as one', () => {
  expect(new TextSearch(['abcd', 'cdef']).replaceIn('x abcdef y cdef', '*')).toBe('x * y *');
});
