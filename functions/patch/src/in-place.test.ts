import { join } from 'node:path';
import { folderWith, ours, refusal, run, runOnFiles, transform } from '@krm-fleet/testing';
import { clone, parseValues } from '@krm-fleet/yaml';
import fn from './function.ts';

const parse = (text) => parseValues(text)[0];
const PATH = 'internal.config.kubernetes.io/path';

/** As kpt sends it. */
function inFile(file, text) {
  const resource = typeof text === 'string' ? parse(text) : clone(text);
  resource.metadata.annotations = { ...resource.metadata.annotations, [PATH]: file };
  return resource;
}

const pod = (spec, name = 'a') => `{apiVersion: v1, kind: Pod, metadata: {name: ${name}}, spec: {${spec}}}`;
const jsonPatch = (operations) =>
  ours('PatchTransformer', { target: { kind: 'Pod' }, patch: `[${operations}]` });

/** The result of one run, which a second does not change. */
async function rendered(config, items) {
  const once = await transform(fn, config, items);
  expect(await transform(fn, config, once)).toEqual(once);
  return once;
}

const add = (path, value) => `{op: add, path: /spec/${path}, value: ${value}}`;
const check = (path, value) => `{op: test, path: /spec/${path}, value: ${value}}`;
const remove = (path) => `{op: remove, path: /spec/${path}}`;
const replace = (path, value) => `{op: replace, path: /spec/${path}, value: ${value}}`;
const move = (from, path) => `{op: move, from: /spec/${from}, path: /spec/${path}}`;

test.each([
  ['a: [x]', [add('a/-', 'z')], 'a: [x, z]'],
  ['a: [x]', [add('a/0', 'z')], 'a: [z, x]'],
  ['a: [x, z]', [add('a/-', 'z'), add('a/-', 'w')], 'a: [x, z, w]'],
  ['a: [-v]', [add('a/-', '-v'), add('a/-', '-v')], 'a: [-v, -v]'],
  ['a: [--set, x, --get, z]', [add('a/-', '--set'), add('a/-', 'z')], 'a: [--set, x, --get, z, --set, z]'],
  ['a: [{k: x}]', [add('a/-', '{k: z}')], 'a: [{k: x}, {k: z}]'],
  ['a: [x]', [add('a', '[w, z]'), remove('a/0'), add('a/-', 'x')], 'a: [z, x]'],
  ['a: [x], b: z', ['{op: copy, from: /spec/b, path: /spec/a/-}', remove('b')], 'a: [x, z]'],
  [
    'volumes: [{name: a, nfs: {}}]',
    [add('volumes/-', '{name: a, csi: {}}')],
    'volumes: [{name: a, csi: {}}]',
  ],
  [
    'volumes: []',
    [add('volumes/-', '{name: a}'), add('volumes/0/csi', '{}')],
    'volumes: [{name: a, csi: {}}]',
  ],
  ['a: [{k: x}]', [replace('a/0/k', 'w'), add('a/0', '{k: z}')], 'a: [{k: z}, {k: w}]'],
  ['a: {b: x}, c: x', [remove('a/b'), remove('a')], 'c: x'],
  ['a: {k: x}', [replace('a/k', 'z'), move('a', 'b')], 'b: {k: z}'],
  ['a: x', [check('a', 'x'), move('a', 'b')], 'b: x'],
  ['a: x', [check('a', 'x'), replace('a', 'z')], 'a: z'],
  ['a: [x, w, z]', [check('a/0', 'x'), remove('a/0')], 'a: [w, z]'],
  ['a: [x, w, z]', [check('a/2', 'z'), check('a/0', 'x'), remove('a/2'), remove('a/0')], 'a: [w]'],
  ['a: [x, w, z]', [check('a/0', 'x'), remove('a/0'), check('a/0', 'w'), remove('a/0')], 'a: [z]'],
  [
    'a: [{k: x}, {k: w}, {k: z}]',
    [replace('a/1/k', 'v'), check('a/0/k', 'x'), remove('a/0')],
    'a: [{k: v}, {k: z}]',
  ],
  ['a: [x, w, z]', [check('a/0', 'x'), move('a/0', 'a/-')], 'a: [w, z, x]'],
  ['a: [x, w], b: []', [check('a/0', 'x'), move('a/0', 'b/0')], 'a: [w], b: [x]'],
])('%s with %j', async (spec, operations, expected) => {
  expect(await rendered(jsonPatch(operations), [inFile('a.yaml', pod(spec))])).toEqual([
    inFile('a.yaml', pod(expected)),
  ]);
});

test.each([
  ['a: [x, z]', [remove('a/0')], 'put a test before it, such as {op: test, path: /spec/a/0, value: VALUE}'],
  ['a: [x, z]', [check('a/0', 'z'), remove('a/0')], 'the test of /spec/a/0 fails in Pod/a'],
  ['a: [x, x]', [check('a/0', 'x'), remove('a/0')], 'the next run would change Pod/a again'],
  ['a: x, b: z', [move('a', 'c'), move('b', 'a'), move('c', 'b')], 'the next run would change Pod/a again'],
])('%s with %j is refused', async (spec, operations, message) => {
  expect(await refusal(fn, jsonPatch(operations), [inFile('a.yaml', pod(spec))])).toContain(message);
});

test('a stream is patched as kustomize patches it', async () => {
  const config = jsonPatch([remove('a/0'), add('a/-', 'z')]);
  expect(await transform(fn, config, pod('a: [x, z]'))).toEqual([parse(pod('a: [z, z]'))]);
  expect(await refusal(fn, jsonPatch([remove('b')]), pod(''))).toContain('there is no field "b"');
});

test('a resource that a patch deleted may be gone, but no other', async () => {
  const config = (name) =>
    ours('PatchTransformer', {
      patch: `${pod('', name)}\n---\n{apiVersion: v1, kind: Pod, metadata: {name: a}, $patch: delete}`,
    });
  const items = [inFile('a.yaml', pod('')), inFile('b.yaml', pod('', 'b'))];
  expect(await rendered(config('a'), items)).toEqual(items.slice(1));
  expect(await refusal(fn, config('c'), items)).toContain('there is no v1 Pod/c');
});

test("patch files among the items, this step's or another's, stay as they are", async () => {
  const patch = parse(pod('b: z'));
  patch.metadata.annotations = { 'config.kubernetes.io/local-config': 'true' };
  const items = [
    inFile('patch.yaml', patch),
    inFile('other/patch.yaml', pod('c: z')),
    inFile('other/step.yaml', ours('PatchTransformer', { metadata: { name: 'other' }, path: 'patch.yaml' })),
  ];
  for (const target of [undefined, { kind: 'Pod' }]) {
    const config = ours('PatchTransformer', { path: 'patch.yaml', target });
    expect(await rendered(config, [inFile('a.yaml', pod('a: x')), ...items])).toEqual([
      inFile('a.yaml', pod('a: x, b: z')),
      ...items,
    ]);
  }
});

test.each([
  'metadata: {annotations: {$patch: replace, a: b}}',
  '[{op: replace, path: /metadata/annotations, value: {a: b}}]',
])("the host's annotations outlive %s", async (patch) => {
  const [result] = await rendered(ours('PatchTransformer', { target: {}, patch }), [
    inFile('a.yaml', pod('')),
  ]);
  expect(result.metadata.annotations).toEqual({ a: 'b', [PATH]: 'a.yaml' });
});

test('exclude spares resources and single fields', async () => {
  const exclude = [{ name: 'b' }, { path: 'spec/a' }, { path: 'spec/new' }];
  const config = ours('PatchTransformer', { target: {}, patch: 'spec: {a: z, b: z, new: z}', exclude });
  const items = [pod('a: x, b: x'), pod('a: x', 'b')].map(parse);
  expect(await transform(fn, config, items)).toEqual([parse(pod('a: x, b: z')), items[1]]);
});

test('an error in an inline patch names its own line', async () => {
  const config = `apiVersion: fn.krm-fleet.dev/v1alpha1
kind: PatchTransformer
patch: |
  # nothing yet
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: a}
  spec:
    containers:
    - image: b
`;
  const folder = folderWith({ 'config.yaml': config, 'a.yaml': pod('containers: []') });
  const { problems } = await runOnFiles(fn, join(folder, 'config.yaml'), [join(folder, 'a.yaml')]);
  expect(problems).toMatchObject([{ line: 11, column: 7, field: 'spec.containers[0]' }]);
  expect((await run(fn, config, pod('containers: []'))).messages).toEqual([
    expect.stringMatching(/patch\.spec\.containers\[0\].*needs a "name".*Pod\/a/),
  ]);
});
