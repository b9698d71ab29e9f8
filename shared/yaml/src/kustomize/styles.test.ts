import {
  clone,
  copyChild,
  isQuoted,
  isTypedKey,
  isValueless,
  keysOf,
  newMap,
  parseValues,
  setChild,
  setQuoted,
  styleOf,
  textOf,
} from '../index.ts';
import { setPlain } from './styles.ts';

const read = (text) => parseValues(text, { schema: 'kustomize' })[0];

test.each([
  ['yes', 'yes', false],
  ['"yes"', 'yes', true],
  ['True', true, false],
  ['0644', 420, false],
  ["'1'", '1', true],
  ['word', 'word', false],
  ['|-\n  word', 'word', true],
  ['>-\n  word', 'word', true],
  ['"a: b"', 'a: b', true],
  ['two\n\n  lines', 'two\nlines', false],
  ['2001-01-02', '2001-01-02', false],
  ['"2001-01-02"', '2001-01-02', true],
])('%j keeps its type and style through an alias, a merge and a copy', (text, value, quoted) => {
  const map = clone(read(`m: &m\n a: &x ${text}\nb: [*x]\nc: {<<: *m}`));
  copyChild(map, 'd', map.m, 'a');
  for (const [container, key] of [
    [map.m, 'a'],
    [map.b, 0],
    [map.c, 'a'],
    [map, 'd'],
  ])
    expect([container[key], isQuoted(container, key)]).toEqual([value, quoted]);
});

test('a key with no value differs from a written null', () => {
  const map = read('a:\nb: null\nc: ~\nd: {e: }');
  expect(['a', 'b', 'c'].map((key) => isValueless(map, key))).toEqual([true, false, false]);
  expect(isValueless(map.d, 'e')).toBe(true);
});

test('a mark ends with its value, and an edit leaves copies alone', () => {
  const map = read('a: "x"\nb: "x"\n2: 1.10\n1: z');
  const copy = clone(map);
  copy.a = 'y';
  setChild(copy, 'b', 'x');
  setChild(copy, '0', 1);
  expect([isQuoted(copy, 'a'), isQuoted(copy, 'b'), textOf(copy, '2')]).toEqual([false, false, '1.10']);
  expect([isQuoted(map, 'a'), isQuoted(map, 'b')]).toEqual([true, true]);
  expect([keysOf(map).join(''), keysOf(copy).join('')]).toEqual(['ab21', 'ab210']);
});

test('text can be set as quoted or as plain', () => {
  const map = newMap();
  setQuoted(map, 'a', 'x');
  setPlain(map, 'b', '1.10');
  setPlain(map, 'c', '2001-01-02');
  expect([isQuoted(map, 'a'), map.b, textOf(map, 'b'), styleOf(map, 'c')]).toEqual([
    true,
    1.1,
    '1.10',
    'timestamp',
  ]);
});

test('only a plain key is typed', () => {
  const map = read('80: a\n"81": a\ntrue: a\non: a');
  expect(keysOf(map).filter((key) => isTypedKey(map, key))).toEqual(['80', 'true']);
});

test.each([
  ['first', '1.10'],
  ['last', '1.1'],
])('a caller may let the %s of a repeated key win', (choice, text) => {
  const onDuplicateKey = jest.fn(() => choice);
  expect(textOf(parseValues('---\n---\na: 1.10\na: 1.1', { onDuplicateKey })[0], 'a')).toBe(text);
  expect(onDuplicateKey.mock.calls).toEqual([['a', { line: 4, column: 1 }]]);
});
