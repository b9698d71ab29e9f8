import { parseYaml, renderDocument, setChild } from './index.ts';
import { checkSplice } from './properties/splice.ts';

function edit(text, change) {
  const documents = parseYaml(text);
  change(documents.find(({ value }) => value !== null).value);
  return documents.map(renderDocument).join('');
}

test('any edit reads back as intended, and no edit gives the same bytes', () => {
  expect(() => checkSplice(1500, 1)).not.toThrow();
});

// prettier-ignore
test.each([
  ['keeps a comment and the quotes', "a: 'x'  # why\nb: 0644\n", (v) => (v.a = 'it'), "a: 'it'  # why\nb: 0644\n"],
  ['leaves an equal value in its spelling', 'a: 0644\nb: yes\n', (v) => Object.assign(v, { a: 420, b: true }), 'a: 0644\nb: yes\n'],
  ['quotes what Kubernetes would misread', 'a: x\n', (v) => Object.assign(v, { a: 'no', b: '1e3', c: '0o7', d: '9:30' }), 'a: "no"\nb: "1e3"\nc: "0o7"\nd: "9:30"\n'],
  ['follows the indentation', 'a:\n    b:\n      - 1\n', (v) => (v.a.c = { d: [2] }), 'a:\n    b:\n      - 1\n    c:\n        d:\n          - 2\n'],
  ['follows a habit of quoting', "a: 'x'\n", (v) => (v.b = 'z'), "a: 'x'\nb: 'z'\n"],
  ['follows CRLF', 'a: 1\r\n', (v) => (v.b = { c: 1 }), 'a: 1\r\nb:\r\n  c: 1\r\n'],
  ['puts namespace beside name', 'name: a\nlabels: {}\n', (v) => (v.namespace = 'b'), 'name: a\nnamespace: b\nlabels: {}\n'],
  ['fills a null map below its comment', 'a: ~ # why\nb: 1\n', (v) => (v.a = { c: 1 }), 'a: # why\n  c: 1\nb: 1\n'],
  ['adds to a flow map', 'a: { b: 1 }\n', (v) => (v.a.c = 'x,z'), 'a: { b: 1, c: "x,z" }\n'],
  ['keeps a comment beside its flow item', 'a: [\n  1 # one\n]\n', (v) => v.a.push(2), 'a: [\n  1, # one\n  2\n]\n'],
  ['keeps JSON JSON', '{\n\t"a": {}\n}\n', (v) => (v.a.b = ['c']), '{\n\t"a": {\n\t\t"b": [\n\t\t\t"c"\n\t\t]\n\t}\n}\n'],
  ['keeps compact JSON compact', '{"a":1}', (v) => (v.b = { c: 'd' }), '{"a":1,"b":{"c":"d"}}'],
  ['changes an anchored value alone', 'a: &x 1\nb: *x\n', (v) => (v.a = 2), 'a: &x 2\nb: 1\n'],
  ['changes an alias alone', 'a: &x {k: 1.10}\nb: *x\n', (v) => (v.b.j = 2), 'a: &x {k: 1.10}\nb:\n  k: 1.10\n  j: 2\n'],
  ['keeps an alias when both change alike', 'a: &x {k: 1}\nb: *x\n', (v) => (v.a.j = v.b.j = 2), 'a: &x {k: 1, j: 2}\nb: *x\n'],
  ['overrides a merged key', 'a: &x {k: 1}\nb:\n  <<: *x\n', (v) => (v.b.k = 2), 'a: &x {k: 1}\nb:\n  <<: *x\n  k: 2\n'],
  ['keeps a new key out of a merge', 'a: &x {k: 1}\nb:\n  !!merge <<: *x\n', (v) => (v.a.j = 2), 'a: &x {k: 1, j: 2}\nb:\n  k: 1\n'],
  ['edits one line of a block', 'a: | # why\n    x\n    \n    z\n\nb: 1\n', (v) => (v.a = 'x\n\nw\n'), 'a: | # why\n    x\n    \n    w\n\nb: 1\n'],
  ['replaces a block whose header is not indented', 'a:\n|\n x\nb: 1\n', (v) => (v.a = 'z'), 'a: z\nb: 1\n'],
  ['writes a new text as a block', 'a: 1\n', (v) => (v.b = 'x\nz\n'), 'a: 1\nb: |\n  x\n  z\n'],
  ['removes an item and keeps the rest', 'a:\n- k: 1\n# two\n- k: 2 # yes\n', (v) => v.a.shift(), 'a:\n# two\n- k: 2 # yes\n'],
  ['removes a last entry while its parent gains one', 'a:\n  b: 1\n  c: 2\n', (v) => delete v.a.c && (v.d = 3), 'a:\n  b: 1\nd: 3\n'],
  ['keeps the end marker of a rewritten document', '? a\n...\nb: 1\n', (v) => (v.a = 1), 'a: 1\n...\nb: 1\n'],
  ['tells a key that starts with a colon from a value', '? a\n:b: 1\n', (v) => (v.a = 2), 'a: 2\n":b": 1\n'],
  ["leaves an outer map's colon to it", '? a\n:\n  ? b\n? c\n: 1\n', (v) => (v.a.b = 2), '? a\n:\n  b: 2\n? c\n: 1\n'],
  ['marks a key too long for a simple one', 'a: {b: 1}\n', (v) => (v.a['k'.repeat(1100)] = 2), `a: {b: 1, ? ${'k'.repeat(1100)}: 2}\n`],
  ['keeps the order of numeric keys', 'a: &x {9: a, 1: b}\nb: *x\n', (v) => setChild(v.b, '5', 'c'), 'a: &x {9: a, 1: b}\nb:\n  "9": a\n  "1": b\n  "5": c\n'],
  ["keeps the comment on a block's header", 'a: >- # why\n  x\nb: |#how\n  x\n', (v) => Object.assign(v, { a: 'z', b: 'x\nz' }), 'a: z # why\nb: |- #how\n  x\n  z\n'],
  ['keeps the comment of a merge that it spells out', 'a: &x {k: 1}\nb:\n  <<: *x # why\n  c: 1\n', (v) => (v.a.j = 2), 'a: &x {k: 1, j: 2}\nb:\n  c: 1\n  k: 1 # why\n'],
  ['keeps the comments of a map that it empties', 'a: # why\n  # b: 2\n  c: 1 # gone\nd: 1\n', (v) => delete v.a.c, 'a: {} # why\n# b: 2\nd: 1\n'],
  ['keeps a comment between removed entries', 'a: 1\nb: 1 # gone\n# why\nc:\n  # gone\n  k: 1\nd: 1\n', (v) => delete v.b && delete v.c, 'a: 1\n# why\nd: 1\n'],
  ['moves comments with their item', '- a: 1 # one\n  # why\n  b: 1\n- a: 2\n- a: 3\n', (v) => v.push(v.shift()), '- a: 2\n- a: 3\n- a: 1 # one\n  # why\n  b: 1\n'],
  ['removes only its own comment with a flow item', 'a: [\n  1, # one\n  2 # two\n]\n', (v) => v.a.pop(), 'a: [\n  1 # one\n]\n'],
  ['keeps the comments of a map that it rewrites', '? a # why\nb: 1 # how\n', (v) => (v.b = 2), 'a: null # why\nb: 2 # how\n'],
  ['parts a new word from a comment that touched a quote', 'a: "x"# why\n', (v) => (v.a = 1), 'a: 1 # why\n'],
])('%s', (_, before, change, after) => {
  expect(edit(before, change)).toBe(after);
});
