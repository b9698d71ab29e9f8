import { join } from 'node:path';
import { keys, ours, refusal, resource, testExamples, transform } from '@krm-fleet/testing';
import fn from './function.ts';

testExamples(fn, join(__dirname, '../examples'));

const names = (items) => items.map((item) => item.metadata.name);
const secrets = ['v1 Secret login', 'v1 Secret my-eu-key'].map((id) => resource(id));

test.each([
  [ours('PrefixSuffixTransformer', { prefix: 'eu-', suffix: '-2' }), ['eu-login-2', 'eu-my-eu-key-2']],
  [ours('PrefixTransformer', { prefix: 'eu-' }), ['eu-login', 'eu-my-eu-key']],
  [ours('SuffixTransformer', { suffix: -1 }), ['login-1', 'my-eu-key-1']],
  [keys({ prefix: 'eu-' }), ['eu-login', 'eu-my-eu-key']],
  [keys({ prepend: 'eu-' }), ['eu-login', 'my-eu-key']],
  [
    { apiVersion: 'fn.kpt.dev/v1alpha1', kind: 'EnsureNameSubstring', substring: '-eu', editMode: 'append' },
    ['login-eu', 'my-eu-key'],
  ],
])('spelling %#', async (config, expected) => {
  expect(names(await transform(fn, config, secrets))).toEqual(expected);
});

test('names that something else dictates are kept, and none is made up', async () => {
  const ids = [
    'v1 Namespace a',
    'storage.k8s.io/v1 CSIDriver disk.example.com',
    'v1 ConfigMap kptfile.kpt.dev',
  ];
  const input = [
    ...ids.map((id) => resource(id)),
    { apiVersion: 'batch/v1', kind: 'Job', metadata: { generateName: 'run-' } },
  ];
  const config = ours('PrefixTransformer', {
    prefix: 'eu-',
    fieldSpecs: [{ path: 'metadata/name', create: true }],
  });
  expect(await transform(fn, config, input)).toEqual(input);
});

test("an excluded resource's own references still follow", async () => {
  const account = resource('v1 ServiceAccount cart', { imagePullSecrets: [{ name: 'login' }] });
  const [result] = await transform(
    fn,
    ours('PrefixTransformer', { prefix: 'eu-', exclude: [{ name: 'cart' }] }),
    [account, secrets[0]],
  );
  expect(result).toEqual({ ...account, imagePullSecrets: [{ name: 'eu-login' }] });
});

test("a name that becomes another resource's old name is followed once", async () => {
  const account = resource('v1 ServiceAccount cart', { imagePullSecrets: [{ name: 'a' }, { name: 'eu-a' }] });
  const configurations = [
    { nameReference: [{ kind: 'Secret', fieldSpecs: [{ path: 'imagePullSecrets/name' }] }] },
  ];
  const [result] = await transform(fn, ours('PrefixTransformer', { prefix: 'eu-', configurations }), [
    account,
    resource('v1 Secret a'),
    resource('v1 Secret eu-a'),
  ]);
  expect(result.imagePullSecrets).toEqual([{ name: 'eu-a' }, { name: 'eu-eu-a' }]);
});

test('a rename onto an existing name is refused', async () => {
  expect(
    await refusal(fn, keys({ prepend: 'eu-' }), [resource('v1 Secret a'), resource('v1 Secret eu-a')]),
  ).toContain('two resources end up as Secret/eu-a');
});
