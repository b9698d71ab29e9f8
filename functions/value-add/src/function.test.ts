import { basename, join } from 'node:path';
import { folderWith, refusal, testExamples, transform } from '@krm-fleet/testing';
import fn from './function.ts';
import { insertSegment } from './insert-segment.ts';

testExamples(fn, join(__dirname, '../examples'));

const config = (fields) => ({
  apiVersion: 'fn.krm-fleet.dev/v1alpha1',
  kind: 'ValueAddTransformer',
  ...fields,
});
const into = (value, ...paths) => config({ value, targets: paths.map((fieldPath) => ({ fieldPath })) });
const pod = {
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name: 'cart' },
  spec: { containers: [{ name: 'app' }] },
};

test.each([
  ['', 3, 'v'],
  ['/', 1, '/v'],
  ['a/b', 1, 'v/a/b'],
  ['/a/b', 1, '/v/a/b'],
  ['/a/b', 9, '/a/b/v'],
  ['/a/', 9, '/a/v/'],
  ['gs://bucket/a', 3, 'gs://bucket/v/a'],
])('"%s" at position %d', (path, position, expected) =>
  expect(insertSegment(path, position, 'v')).toBe(expected),
);

test('created fields get the type of their schema', async () => {
  const paths = ['metadata/labels/a.io\\/id', 'spec/priority', 'spec/containers/[name=app]/workingDir'];
  const [{ metadata, spec }] = await transform(fn, into(' 42 ', ...paths), pod);
  expect([metadata.labels, spec]).toEqual([
    { 'a.io/id': '42' },
    { priority: 42, containers: [{ name: 'app', workingDir: '42' }] },
  ]);
});

test('without a schema, the existing type is kept where the value has it', async () => {
  const pool = { apiVersion: 'zoo/v1', kind: 'Pool', metadata: { name: 'north' }, a: 1, b: true };
  expect(await transform(fn, into('7', 'a', 'b', 'c'), pool)).toEqual([{ ...pool, a: 7, b: '7', c: '7' }]);
});

test('the value defaults to the name of the folder, and a file adds targets', async () => {
  const folder = folderWith({ 'more.yaml': 'targets: [{fieldPath: spec/hostname}]' });
  const [result] = await transform(fn, config({ targetFilePath: 'more.yaml' }), pod, folder);
  expect(result.spec.hostname).toBe(basename(folder));
});

test("a container's working folder gives no default", async () => {
  expect(await refusal(fn, into(undefined, 'spec/hostname'), pod, '/work')).toContain('is required here');
});

test('a namespace skips cluster-scoped kinds, and subjects follow', async () => {
  const subjects = [
    { kind: 'ServiceAccount', name: 'default' },
    { kind: 'ServiceAccount', name: 'cart', namespace: 'old' },
    { kind: 'User', name: 'default' },
  ];
  const [binding, account] = await transform(fn, into('shop', 'metadata/namespace'), [
    {
      apiVersion: 'rbac.authorization.k8s.io/v1',
      kind: 'ClusterRoleBinding',
      metadata: { name: 'b' },
      subjects,
    },
    { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'cart', namespace: 'old' } },
  ]);
  expect([binding.metadata.namespace, account.metadata.namespace]).toEqual([undefined, 'shop']);
  expect(binding.subjects.map(({ namespace }) => namespace)).toEqual(['shop', 'shop', undefined]);
});

test('exclude spares a field', async () => {
  const spared = {
    ...into('a', 'spec/hostname', 'metadata/namespace'),
    exclude: [{ path: 'spec/hostname' }],
  };
  expect(await transform(fn, spared, pod)).toEqual([{ ...pod, metadata: { name: 'cart', namespace: 'a' } }]);
});

test.each([
  [into('a'), 'needs at least one target'],
  [into('a', ''), 'empty part'],
  [into('a', 'spec/containers/image'), 'this is a list'],
  [into('a', 'spec'), 'must lead to a single value'],
  [into('a', 'spec/priority'), 'Pod/cart: spec.priority: must be an integer'],
  [into('A b', 'metadata/namespace'), 'cannot be a namespace'],
  [config({ value: 'a', targetFilePath: 'gone.yaml' }), 'targetFilePath: cannot find'],
  [config({ value: 'a', targets: [{ fieldPath: 'a', filePathPosition: -1 }] }), 'filePathPosition'],
])('%j is refused', async (given, message) => expect(await refusal(fn, given, pod)).toContain(message));
