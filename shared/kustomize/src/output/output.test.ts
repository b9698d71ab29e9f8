import { describeWith, folderWith, output } from '@krm-fleet/testing';
import { isQuoted, parseValues, printAsKustomize, textOf } from '@krm-fleet/yaml';
import { distort, reformatEmbedded, settle, throughJson } from './index.ts';

const read = (text) => parseValues(text, { schema: 'kustomize' })[0];

test('settling makes annotations text, and drops those of kustomize unless they are asked for', () => {
  const text =
    'metadata:\n annotations: {a: 1.0, b: ~, config.kubernetes.io/origin: x, internal.config.kubernetes.io/id: 1}';
  const [plain, asked] = [read(text), read(text)];
  settle(plain);
  settle(asked, ['config.kubernetes.io/origin']);
  expect(plain.metadata.annotations).toEqual({ a: '1.0', b: '~' });
  expect(asked.metadata.annotations).toEqual({ a: '1.0', b: '~', 'config.kubernetes.io/origin': 'x' });
});

test('each distortion has its path and reason', () => {
  const resource = read(
    'spec:\n  a: [2001-01-02]\n  b: >\n    x\n     z\n  c: "x\\Nz"\n  "<<": 1\n  d: >\n    fine\n',
  );
  expect(distort(resource)).toEqual(
    [['a', 0], ['b'], ['c'], ['<<']].map((path) => ({
      path: ['spec', ...path],
      reason: expect.stringMatching(/^kustomize /),
    })),
  );
  expect(resource.spec).toEqual({ a: ['2001-01-02T00:00:00Z'], b: 'x\n\n z\n', c: 'x z', d: 'fine\n' });
});

test('what kustomize cannot print is printed rightly', () => {
  const text = 'a:\n  "8080": .inf\n  "<<": "\\x7F\\N"\n  b: "\\tx\\n"\n  c: "2001-01-02"\n';
  expect(printAsKustomize(read(text.replace('"8080"', '8080')))).toBe(
    text.replace(/(  "8080".*\n)(.*\n)/, '$2$1'),
  );
});

test('a trip through JSON forgets styles, and reports a rounded integer', () => {
  const resource = read('a: "x"\nb: 1000000\nc: 9007199254740993\nd: yes');
  expect(throughJson(resource).map(({ path }) => path)).toEqual([['c']]);
  expect([isQuoted(resource, 'a'), textOf(resource, 'b'), resource.c, isQuoted(resource, 'd')]).toEqual([
    false,
    '1e+06',
    9007199254740992,
    true,
  ]);
});

describeWith(['kustomize'], 'beside kustomize', () => {
  test('JSON and YAML inside a string are printed alike after a replacement', () => {
    const texts = [
      '# head\nk: OLD  # c\n\n\nb:\n    - 1\n    -   c: 0644\n        d: "x"\n\n# own\n\ne: { a: 1,b: [x,http://y] }\nf:\n',
      '# a\n\n# b\nk: OLD\n# foot\n\nb: 1\n\n# end\n',
      '---\nk: OLD\n---\nb: 1\n',
      "k: OLD\na: |\n     x\n      y\n\nb: >\n  x\n  y\n\n  z\nc: 'it''s'\nd: 😀\ne: x\n  y\n",
      'k: OLD\na: &x\n   b: 1\nc: *x\nd:\n   <<: *x\ne: !!str 1\n',
      'k: OLD\na: # c\n  - 1 # d\n  # e\n  - 2\nb: # f\n  c: 1\n  # g\nd: []\n',
      '{"k":"OLD","b":[1.0,1e21,1e-7,12345678901234567890,null],"a":"<&>\\u00e9\\b","c":{}}',
      '{\n  "k": "OLD",\n  "10": {"9": [], "b": [{"a": true}]}\n}\n',
      '{k: OLD, d: 2001-01-02, e: }',
    ];
    const folder = folderWith({
      'kustomization.yaml':
        'resources: [all.yaml]\nreplacements: [{sourceValue: NEW, targets: [{select: {kind: T}, fieldPaths: [data.k]}]}]',
      'all.yaml': texts
        .map((data, index) => JSON.stringify({ kind: 'T', metadata: { name: `t${index}` }, data }))
        .join('\n---\n'),
    });
    expect(texts.map((text) => reformatEmbedded(text.replace('OLD', 'NEW')))).toEqual(
      parseValues(output('kustomize', ['build', folder])).map(({ data }) => data),
    );
  });
});
