import { MAX_DEPTH, parseValues, parseYaml, textOf, toJson } from './index.ts';

test.each(
  [
    ['on', true],
    ['N', false],
    ['~', null],
    ['0644', 420],
    ['0x1F', 31],
    ['1_000', 1000],
    ['08', 8],
    ['1e3', 1000],
    ['-0', 0],
    ['9007199254740993', 9007199254740993n],
    ['2025-03-21', '2025-03-21'],
    ['9:30', '9:30'],
    ['1e999', '1e999'],
    ['!!str 1', '1'],
    ['"1"', '1'],
  ].map(([text, value]) => ({ text, expected: () => value })),
)('$text is typed as Kubernetes types it', ({ text, expected }) => {
  expect(parseValues(`a: ${text}`)[0].a === expected()).toBe(true);
});

test("a scalar's spelling stays reachable, through an alias too", () => {
  const [map] = parseValues('a: &x 1.10\nb: *x\nc: 0644');
  expect(['a', 'b', 'c'].map((key) => textOf(map, key))).toEqual(['1.10', '1.10', '0644']);
});

test('keys are only keys', () => {
  const text = '{"__proto__":{"a":1},"constructor":2,"9":3,"1":4}';
  expect(toJson(parseValues(text)[0])).toBe(text);
  expect('toString' in parseValues('a: 1')[0]).toBe(false);
});

test.each([
  ['markers and comments', '# a\n---\n---\na: 1\n...\n# b\n--- # c\nb: 2\n---'],
  ['a document after ...', 'a: 1\n...\nb: 2\n'],
  ['directives', '%YAML 1.1\n---\na: 1\n...\n%YAML 1.1\n---\nb: 2\n'],
  ['files with BOMs, joined', 'a: 1\n---\n\uFEFFb: 2\n'],
])('a stream with %s splits into its documents', (_, text) => {
  expect(parseValues(text)).toEqual([{ a: 1 }, { b: 2 }]);
  expect(
    parseYaml(text)
      .map((document) => document.text)
      .join(''),
  ).toBe(text);
});

test('millions of blank lines, and a merge of many numeric keys, are read', () => {
  const keys = Array.from({ length: 50_000 }, (_, n) => `${n}: x`).join(', ');
  const [{ a, b }] = parseValues(`${'\n'.repeat(5e6)}a: &a {${keys}}\nb: {<<: *a}\n`);
  expect(toJson(b)).toBe(toJson(a));
});

test('a block whose last line is a BOM is read', () => {
  expect(parseValues('a: 1\n---\n|\n\uFEFF')).toEqual([{ a: 1 }, '\uFEFF\n']);
});

test('brackets and quotes may continue without indentation, as kubectl allows', () => {
  expect(parseValues('a:\n  b: [\n  1,\n  ]\n  c: "x\n  z"\n')).toEqual([{ a: { b: [1], c: 'x z' } }]);
});

test.each([
  ['a: "x"# why', 'x'],
  ['a: [#why\n 1,#why\n 2]# why', [1, 2]],
  ['a: |#why\n  x\n', 'x\n'],
  ['---#why\na: 1', 1],
  ['a: "it\\\'s"', "it's"],
  ['a: "x\\\n\n  z"', 'x\nz'],
  ['a: [-, -]', ['-', '-']],
  ['a: {b:, c: [d:]}', { 'b:': null, c: ['d:'] }],
  ['a: [x\nz]', ['x z']],
  ['a:\n|\n x\n', 'x\n'],
  ['a: |\n    \n  # why\n', ''],
  ['b: &k x\na: {*k: 1}', { x: 1 }],
  ['a: [._5, 0b-1, 0x1FFFFFFFFFFFFFFFF, ! 1]', ['._5', -1, '0x1FFFFFFFFFFFFFFFF', 1]],
  ['{a: //x}', '//x'],
])('%j is read as go-yaml reads it', (text, a) => {
  expect(parseValues(text)[0].a).toEqual(a);
});

test('a block on an unended last line has a final newline for kubectl, and not for kustomize', () => {
  const read = (schema) => parseValues('a: |\n  x', { schema })[0].a;
  expect(['kubernetes', 'kustomize', 'kustomization'].map(read)).toEqual(['x\n', 'x', 'x']);
});

const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
const laughs = Array.from({ length: 9 }, (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n}, `.repeat(9)}]\n`).join(
  '',
);

test('nesting up to the limit is read', () => {
  expect(toJson(parseValues(nested(MAX_DEPTH))[0])).toBe(nested(MAX_DEPTH));
});

test.each([
  ['a:\n\tb: 1\n', 2, 'a tab is used'],
  ['a: 1\n---\nb: 1\nb: 2\n', 4, 'duplicate key "b"'],
  ['a: 1\nb: "x\nc: 2\n', 2, 'never closed'],
  ['a: "x\nb: 1\nc: "z"\n', 1, 'never closed'],
  ['a: "x\n"b": 1\n', 1, 'never closed'],
  ['a: 1\n\uFEFFb: 1\n', 2, 'a BOM inside a document'],
  ['a: 1\n: 2\n', 2, 'a key is missing'],
  ["a:\n- 'x\n- z\n", 2, 'never closed'],
  ['a: 1\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n>>>>>>> main\n', 2, 'merge-conflict'],
  ['a: 1\nb: {{ .Values.b }}\n', 2, 'unrendered'],
  ['a: 1\nb: {{ .Release.Name }}-x\n', 2, 'unrendered'],
  ['{{- if .Values.a }}\na: 1\n{{- end }}\n', 1, 'unrendered'],
  ['a:\n  {{- include "x" . }}\n  b: 1\n', 2, 'unrendered'],
  ['a: *x\n', 1, 'the alias *x is unknown'],
  ['a: &x 1\n---\nb: *x\n', 3, 'is unknown'],
  ['a: &x\n  b: *x\n', 2, 'is circular'],
  ['a:\n  <<: 1\n', 2, 'needs a map'],
  ['{"a": 1}\n{"a": 2}\n', 2, 'several JSON objects'],
  ['{\n  // why\n  "a": 1\n}', 2, 'JSON has no //'],
  ['{\n  "a": "http://x", // why\n  "b": 1\n}', 2, 'JSON has no //'],
  ['{\n  "a": "x" // why\n}', 2, 'JSON has no //'],
  ['{"a": [\n1 /* why */]}', 2, 'JSON has no //'],
  ['// why\r\n{\r\n"a": 1}', 1, 'JSON has no //'],
  ['a\0:\0', 1, 'NUL byte'],
  [nested(MAX_DEPTH + 1), 1, 'limit of 200 levels'],
  [nested(100_000), 1, 'limit of 200 levels'],
  [`a: &x ${nested(150)}\nb: ${nested(100).replace('[]', '[*x]')}`, 2, 'limit of 200 levels'],
  [`l0: &l0 x\n${laughs}`, 8, 'aliases expand past the limit'],
])('broken text %# gets its line and cause', (text, line, cause) => {
  expect(() => parseYaml(text)).toThrow(
    expect.objectContaining({ line, message: expect.stringContaining(cause) }),
  );
});

test.each(['*hunter2', '!hunter2%zz x', '!hunter2!x y'])(
  'an unquoted password %s stays out of the message',
  (password) => {
    expect(() => parseYaml(`kind: Secret\nword: ${password}\n`)).toThrow(
      expect.objectContaining({ message: expect.not.stringContaining('hunter2') }),
    );
  },
);
