import fc from 'fast-check';
import { stringify } from 'yaml';
import { maskSecrets } from './mask.ts';

const HEAD = 'apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\n';
const item = (text) => `- ${text.trimEnd().replaceAll('\n', '\n  ')}\n`;
const secret = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db' }, data: { key: 'hunter2' } };

test.each(
  Object.entries({
    'plain data': `${HEAD}data:\n  key: hunter2\n`,
    'data before the kind': `stringData:\n  key: hunter2\n${HEAD}`,
    'a block scalar': `${HEAD}stringData:\n  key: |\n    hunter2\n\n    # hunter2\n    a: hunter2\n`,
    'a quoted text over several lines': `${HEAD}stringData:\n  key: "hunter2\n    hunter2"\n`,
    CRLF: `${HEAD}stringData:\n  key: >-\n    hunter2\n    hunter2\n`.replaceAll('\n', '\r\n'),
    comments: `${HEAD}data: # hunter2\n  # was hunter2\n  key: x # hunter2\n\n  # old: hunter2\n`,
    'comments that touch': `${HEAD}data: {#hunter2\n  a: "x"#hunter2\n  ,#hunter2\n}#hunter2\n`,
    'a comment above the data': `${HEAD}# was hunter2\nstringData:\n  key: x\n`,
    'a comment above the Secret, or in its metadata': `# hunter2\n${HEAD}  # hunter2\n  labels: {}\ndata: {}\n`,
    'a comment above a Secret in a List': `items:\n- {}\n# hunter2\n${item(`${HEAD}data: {}`)}`,
    'a commented-out Secret': `name: db\n---\n${`${HEAD}data:\n  key: hunter2`.replace(/^/gm, '# ')}\n`,
    'values that are read as anchors': `${HEAD}stringData:\n  a: &hunter2\n  b: &hunter2x y\n  c: *hunter2\n`,
    'values that are read as tags': `${HEAD}stringData:\n  a: !hunter2\n  b: !hunter2 x\n  c: !!hunter2\n`,
    'a tag or an anchor on the data': `${HEAD}stringData: &hunter2\n  a: x\ndata: !hunter2 {}\n`,
    'a value that is read as a map': `${HEAD}stringData:\n  a: {hunter2: x}\n`,
    'commented-out data': `${HEAD}data:\n  key: x\n#  old: hunter2\n`,
    'one-line flow style': '{apiVersion: v1, kind: Secret, metadata: {name: db}, data: {key: hunter2}}\n',
    'a flow entry that lacks its space': `${HEAD}data: {key:hunter2}\n`,
    JSON: JSON.stringify(secret, null, 2),
    'a List': `apiVersion: v1\nkind: List\nitems:\n${item(`${HEAD}data:\n  key: hunter2`)}`,
    'a SecretList': `apiVersion: v1\nkind: SecretList\nitems:\n${item('metadata:\n  name: db\ndata:\n  key: hunter2')}`,
    'an alias to a value': `x: &p hunter2\nitems:\n${item(`${HEAD}data:\n  key: *p`)}`,
    'an alias to the data': `x: &d {key: hunter2}\nitems:\n${item(`${HEAD}data: *d`)}`,
    'a merge into the data': `x: &d {key: hunter2}\nitems:\n${item(`${HEAD}data:\n  <<: [*d]`)}`,
    'a merge into the Secret': `x: &s {data: {key: hunter2}}\nitems:\n${item(`${HEAD}<<: *s`)}`,
    'an alias that was spelt out': `items:\n${item(`${HEAD}data:\n  key: &p hunter2`)}- {copy: hunter2}\n`,
    "kubectl's copy": `${HEAD}  annotations:\n    kubectl.kubernetes.io/last-applied-configuration: |\n      {"data":{"key":"hunter2"}}\n`,
    'a misspelt field': `${HEAD}stringdata: {key: hunter2}\n`,
    'a misindented field': `${HEAD}  data:\n    key: hunter2\npassword: hunter2\n`,
    'a key misindented into the metadata': `data:\n${HEAD}  password: hunter2\n`,
    'data that is no map': `${HEAD}data: [hunter2]\nstringData: hunter2\n`,
    'a Secret inside a string': `name: db\npatch: ${JSON.stringify(stringify(secret))}\n`,
    'a patch for a Secret':
      'name: db\npatches:\n- target: {kind: Secret}\n  patch: "[{op: add, value: hunter2}]"\n',
    'a generator': 'secretGenerator:\n- name: db\n  literals:\n  - key=hunter2\n',
  }),
)('hides %s, line for line', (_, text) => {
  const masked = maskSecrets(text);
  expect(masked).not.toContain('hunter2');
  expect(masked).toMatch(/name"?: "?db/);
  expect(masked.split('\n')).toHaveLength(text.split('\n').length);
});

test('keeps the keys, and what merely refers to a Secret', () => {
  const reference = '---\nsource: {kind: Secret, name: db, fieldPath: data.key}\ndata: {colour: blue}\n';
  expect(maskSecrets(`${HEAD}type: Opaque\ndata:\n  key: "x"\n${reference}`)).toBe(
    `${HEAD}type: Opaque\ndata:\n  key: (hidden)\n${reference}`,
  );
});

test('hides all of a broken file that may hold a Secret, and none of another', () => {
  expect(maskSecrets(`${HEAD}data:\n  key: "hunter2\n`)).not.toContain('hunter2');
  expect(maskSecrets('a: "b\n')).toBe('a: "b\n');
});

test('hides a copied text however it is spelt', () => {
  const text = `a: "pg://u:it's\\tme@db"\nb: |\n  one\n  it's\tme\nc: plain # it's\tme\n`;
  expect(maskSecrets(text, new Set(["it's\tme"]))).toMatch(
    /^a: \(hidden\)\nb: [^o]*\nc: plain # \(hidden\)\n$/,
  );
});

test('no value survives in any style that another library writes', () => {
  const value = fc
    .array(fc.string({ maxLength: 30 }), { minLength: 2 })
    .chain((parts) => fc.constantFrom('hunter2', ' hunter2\n').map((glue) => parts.join(glue)));
  const style = fc.record({
    collectionStyle: fc.constantFrom('block', 'flow'),
    defaultStringType: fc.constantFrom(
      'PLAIN',
      'QUOTE_DOUBLE',
      'QUOTE_SINGLE',
      'BLOCK_LITERAL',
      'BLOCK_FOLDED',
    ),
    defaultKeyType: fc.constant('PLAIN'),
    lineWidth: fc.constantFrom(0, 30),
  });
  const property = fc.property(value, value, style, (a, b, options) => {
    const text = stringify({ ...secret, stringData: { a, b } }, options);
    expect(maskSecrets(text)).not.toContain('hunter2');
    expect(maskSecrets(text).split('\n')).toHaveLength(text.split('\n').length);
  });
  fc.assert(property, { seed: 6, numRuns: 500 });
});
