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
