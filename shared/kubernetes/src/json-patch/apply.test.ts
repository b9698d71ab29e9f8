import { parseValues, toYaml } from '@krm-fleet/yaml';
import { applyOperations, readOperations } from './index.ts';

const parse = (text) => parseValues(text)[0];
const pool = (spec) => parse(`{apiVersion: zoo/v1, kind: Pool, metadata: {name: a}, spec: ${spec}}`);

function patched(spec, operations) {
  const resource = pool(spec);
  applyOperations(resource, readOperations(parse(`[${operations}]`)));
  return resource;
}

// What agrees with kustomize is compared with kustomize itself, in shared/kustomize/src/merge.
test.each([
  ['{a: 1}', '{op: replace, path: spec/a, value: 2}', '{a: 2}'],
  ['{a: 1}', '{op: copy, from: /spec/x, path: /spec/b}', '{a: 1, b: null}'],
  ['[a, b, c]', '{op: move, from: /spec/0, path: /spec/-}', '[b, c, a]'],
  [
    '{}',
    '{op: add, path: /spec/__proto__, value: {}}, {op: add, path: /spec/__proto__/~01, value: 1}',
    '{__proto__: {~1: 1}}',
  ],
  [
    '{}',
    '{op: replace, path: "", value: {apiVersion: zoo/v1, kind: Pool, metadata: {name: a}, spec: 1}}',
    '1',
  ],
])('%s with %s', (spec, operations, expected) => {
  expect(patched(spec, operations)).toEqual(pool(expected));
});

test('numbers keep their spelling as a list shifts', () => {
  const operations = '{op: remove, path: /spec/0}, {op: add, path: /spec/1, value: 0644}';
  expect(toYaml(patched('[a, 1.10, 1.1]', operations).spec)).toBe('- 1.10\n- 0644\n- 1.1\n');
});

test('no resource shares a value with the patch', () => {
  const operations = readOperations(
    parse('[{op: add, path: /spec, value: []}, {op: add, path: /spec/-, value: x}]'),
  );
  for (const resource of [pool('1'), pool('2')]) {
    applyOperations(resource, operations);
    expect(resource.spec).toEqual(['x']);
  }
});

test.each([
  [
    '{op: add, path: /spec/args/-, value: x}',
    'cannot add /spec/args/- in Pool/a: spec has no field "args"; add that first',
  ],
  ['{op: replace, path: /spec/list/1, value: x}', 'spec.list is a list of 1, and has no item "1"'],
  ['{op: remove, path: /spec/word/a}', 'spec.word is a string, and has no fields'],
  ['{op: remove, path: /spec/a}', 'there is no field "a"'],
  [
    '{op: test, path: /spec/word, value: other}',
    'the test of /spec/word fails in Pool/a: the field has another value',
  ],
  ['{op: copy, from: /spec/wrod, path: /spec/word}', 'there is no field "wrod" to copy'],
  ['{op: delete, path: /spec}', 'must be one of add, remove'],
  ['{op: move, path: /spec}', 'must be a path that starts with a slash'],
  [Array(30).fill('{op: copy, from: /spec/list, path: /spec/list/-}').join(), 'may copy at most'],
])('refusal %#', (operations, message) => {
  expect(() => patched('{word: a, list: [a]}', operations)).toThrow(message);
});
