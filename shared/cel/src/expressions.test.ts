import { outcomeOf, sample, tables } from './fixtures/table.ts';
import { compileRules } from './index.ts';

function firstFault(rule) {
  const spec = { ...sample.schema, 'x-kubernetes-validations': [{ rule, message: 'row 0' }] };
  return compileRules({ type: 'object', properties: { spec } })({ spec: sample.value })[0]?.message;
}

test.each(tables)("%s gets the API server's outcomes", (_, rows) => {
  expect(rows.length).toBeGreaterThan(30);
  expect(rows.map((row) => ({ ...row, outcome: outcomeOf(firstFault(row.rule), row) }))).toEqual(rows);
});

// A 1.34 server refuses these in a new CRD, so it cannot confirm them.
describe('the list extension', () => {
  test.each([
    'self.numbers.slice(1, 3) == [1, 2] && self.numbers.slice(4, 4) == []',
    '[[1], [2, 3], []].flatten() == [1, 2, 3] && [[[1]], [[2]]].flatten() == [[1], [2]]',
    '[[[1]], [[2]]].flatten(2) == [1, 2] && [[1]].flatten(0) == [[1]]',
    'self.numbers.distinct() == [3, 1, 2] && self.sets.distinct().size() == 3',
    'self.numbers.reverse() == [1, 2, 1, 3] && self.numbers == [3, 1, 2, 1]',
    "self.numbers.sort() == [1, 1, 2, 3] && self.names.sort() == ['a', 'b', 'c'] && self.none.sort() == []",
    'self.numbers.sortBy(x, -x) == [3, 2, 1, 1] && self.tables[1].sortBy(x, x.name)[0].port == 1',
    'lists.range(3) == [0, 1, 2] && lists.range(0) == []',
  ])('%s', (rule) => expect(firstFault(rule)).toBeUndefined());

  test.each([
    ['self.numbers.slice(1, 5)', 'list is length 4'],
    ['self.numbers.slice(2, 1)', 'start index must be less than or equal to end index'],
    ['self.numbers.slice(-1, 1)', 'negative indexes not supported'],
    ['[[1]].flatten(-1)', 'level must be non-negative'],
    ['self.mixed.sort()', 'list elements must have the same type'],
  ])('%s is an error', (list, error) => expect(firstFault(`${list}.size() >= 0`)).toContain(error));
});
