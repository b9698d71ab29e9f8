import { Budget, MAX_INPUT_PARTS } from './budget.ts';
import { parseFile } from './sources.ts';

test('the stated limit holds however large the heap is, and counts all files together', () => {
  const budget = new Budget({ heapBytes: () => 2 ** 40 });
  budget.spend('a.yaml', MAX_INPUT_PARTS - 7);
  expect(parseFile('b.yaml', 'a: b\n', { budget })).toHaveLength(1);
  expect(() => parseFile('c.yaml', '\n', { budget })).toThrow(
    'c.yaml: the input has more than the limit of 30 million',
  );
});

test('a text with too many commas is refused before it is parsed', () => {
  const budget = new Budget({});
  budget.spend('a.yaml', MAX_INPUT_PARTS - 3);
  expect(() => budget.admit('b.yaml', '[1,2,3,4,5]')).toThrow('30 million');
});
