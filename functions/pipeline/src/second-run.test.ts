import {
  deployment,
  inFiles,
  kustomization,
  ours,
  refusal,
  resource,
  run,
  transform,
} from '@krm-fleet/testing';
import { valueAt } from '@krm-fleet/yaml';
import fc from 'fast-check';
import fn from './function.ts';

const pipeline = (steps) => ours('Pipeline', { steps });
const app = {
  name: 'app',
  image: 'a:1',
  args: ['$(V)', 'echo $$(V) $$$$'],
  envFrom: [{ configMapRef: { name: 'settings' } }, { secretRef: { name: 's1' } }],
};
const INPUT = [
  deployment('shop/web', { containers: [app] }),
  resource('v1 ConfigMap shop/settings', { data: { text: 'x/y', word: 'w' } }),
];
const [TEXT, APP] = [
  [1, 'data', 'text'],
  [0, 'spec', 'template', 'spec', 'containers', 0],
];

const prefix = (text) => ({ kind: 'PrefixTransformer', prefix: text });
const suffix = (text) => ({ kind: 'SuffixTransformer', suffix: text });
const replace = (source, options) => ({
  kind: 'ReplacementTransformer',
  replacements: [
    { ...source, targets: [{ select: { name: 'settings' }, fieldPaths: ['data.text'], options }] },
  ],
});
const part = (sourceValue, options) => replace({ sourceValue }, { delimiter: '/', ...options });
const segment = (value, filePathPosition) => ({
  kind: 'ValueAddTransformer',
  value,
  targets: [{ selector: { name: 'settings' }, fieldPath: 'data/text', filePathPosition }],
});
const image = (name, fields) => ({ kind: 'ImageTagTransformer', imageTag: { name, ...fields } });
const renames = (...pairs) => ({
  kind: 'NameReferenceTransformer',
  renames: pairs.map(([from, to]) => ({ kind: 'Secret', from, to })),
});
const VARS = {
  kind: 'VarReferenceTransformer',
  vars: [
    { name: 'V', objref: { kind: 'ConfigMap', name: 'settings' }, fieldref: { fieldPath: 'data.word' } },
  ],
};

const CASES = [
  [
    'prefixes and suffixes',
    [prefix('a-'), suffix('-1'), prefix('b-'), suffix('-2')],
    [...APP, 'envFrom', 0, 'configMapRef', 'name'],
    'b-a-settings-1-2',
  ],
  ['a prefix that the name has', [prefix('set')], [1, 'metadata', 'name'], 'settings'],
  ['$$', [VARS], [...APP, 'args'], ['w', 'echo $$(V) $$$$']],
  ['a prepended part', [part('p', { index: -1 })], TEXT, 'p/x/y'],
  ['two prepended parts', [part('p', { index: -1 }), part('q', { index: -1 })], TEXT, 'q/p/x/y'],
  ['an appended part', [part('z', { index: 3 })], TEXT, 'x/y/z'],
  ['two appended parts', [part('u', { index: 99 }), part('v', { index: 99 })], TEXT, 'x/y/u/v'],
  ['a part that holds the delimiter', [part('m/n', { index: 0 })], TEXT, 'm/n/y'],
  ['the same, from the end', [part('m/n', { indexFromEnd: 1 })], TEXT, 'x/m/n'],
  ['a path segment', [segment('s', 2)], TEXT, 'x/s/y'],
  ['path segments', [segment('s', 1), segment('t/u', 1), segment('e', 9)], TEXT, 't/u/s/x/y/e'],
  [
    'a source that a later step renames',
    [replace({ source: { name: 'settings' } }), prefix('a-')],
    TEXT,
    'a-settings',
  ],
  [
    'a chain of renames',
    [renames(['s1', 's2'], ['s2', 's3'])],
    [...APP, 'envFrom', 1, 'secretRef', 'name'],
    's3',
  ],
  [
    'a chain of images',
    [image('b', { newName: 'c' }), image('a', { newName: 'b' })],
    [...APP, 'image'],
    'c:1',
  ],
  [
    'a source that later steps move and rename',
    [
      replace({ source: { name: 'settings', namespace: 'shop', fieldPath: 'data.word' } }),
      { kind: 'SetNamespace', namespace: 'prod' },
      prefix('a-'),
    ],
    TEXT,
    'w',
  ],
  [
    'a patch of a renamed resource',
    [
      prefix('a-'),
      {
        kind: 'PatchTransformer',
        target: { name: 'settings' },
        patch: '{kind: ConfigMap, metadata: {name: any}, data: {word: v}}',
      },
    ],
    [1, 'data', 'word'],
    'v',
  ],
  [
    'tag suffixes',
    [image('a', { tagSuffix: '-x' }), image('a', { tagSuffix: '-y' })],
    [...APP, 'image'],
    'a:1-x-y',
  ],
];

test.each(CASES)('in place, a second run keeps %s', async (_, steps, path, expected) => {
  const once = await transform(fn, pipeline(steps), inFiles(INPUT));
  expect(valueAt(once, path)).toEqual(expected);
  expect(await transform(fn, pipeline(steps), once)).toEqual(once);
});

test('any pipeline of them either settles at once or is refused', async () => {
  const steps = fc.shuffledSubarray(
    CASES.flatMap(([, list]) => list),
    { minLength: 2, maxLength: 5 },
  );
  const property = fc.asyncProperty(steps, async (list) => {
    const { items, messages } = await run(fn, pipeline(list), inFiles(INPUT));
    if (messages.join().includes('would change again on every run')) return;
    expect(await transform(fn, pipeline(list), items)).toEqual(items);
  });
  await fc.assert(property, { numRuns: 50, seed: 11 });
});

test('in place, renames that no run could tell from their result are refused', async () => {
  expect(await refusal(fn, pipeline([renames(['s1', 's2'], ['s2', 's1'])]), inFiles(INPUT))).toContain(
    'would change again',
  );
  const shifted = inFiles([...INPUT, resource('v1 Secret shop/s2')]);
  expect(await refusal(fn, pipeline([renames(['s1', 's2'], ['s2', 's3'])]), shifted)).toContain(
    'separate runs',
  );
});

test("printing keeps kustomize's rules", async () => {
  const items = await transform(
    fn,
    pipeline([prefix('set'), part('x', { index: -1 }), segment('x', 1), VARS]),
    INPUT,
  );
  expect([[1, 'metadata', 'name'], TEXT, [...APP, 'args', 1]].map((path) => valueAt(items, path))).toEqual([
    'setsettings',
    'x/x/x/y',
    'echo $(V) $$',
  ]);
});

test('a Kustomization with a namespace runs over two environments that hold the same resource', async () => {
  const web = [deployment('web', { containers: [{ name: 'app', image: 'a:1' }] })];
  const input = [...inFiles(web, 'dev/web.yaml'), ...inFiles(web, 'prod/web.yaml')];
  const items = await transform(fn, kustomization({ namespace: 'shop' }), input);
  expect(items.map(({ metadata }) => metadata.namespace)).toEqual(['shop', 'shop']);
});
