import { join } from 'node:path';
import { ours, refusal, resource, run, testExamples, transform } from '@krm-fleet/testing';
import fn from './function.ts';

testExamples(fn, join(__dirname, '../examples'));

const pod = (id, name, metadata = {}) =>
  resource(`v1 Pod ${id}`, { metadata, spec: { volumes: [{ configMap: { name } }] } });
const mounted = (item) => item.spec.volumes[0].configMap.name;
const fromBase = (prefix, name) => ({
  annotations: {
    'internal.config.kubernetes.io/previousNames': name,
    'internal.config.kubernetes.io/previousNamespaces': 'default',
    'internal.config.kubernetes.io/prefixes': prefix,
  },
});

test('a rename can be limited to a namespace, and names can be swapped', async () => {
  const renames = [
    { kind: 'ConfigMap', namespace: 'shop', from: 'a', to: 'b' },
    { kind: 'ConfigMap', namespace: 'shop', from: 'b', to: 'a' },
  ];
  const items = await transform(fn, ours('NameReferenceTransformer', { renames }), [
    pod('shop/x', 'a'),
    pod('shop/z', 'b'),
    pod('logs/x', 'a'),
  ]);
  expect(items.map(mounted)).toEqual(['b', 'a', 'a']);
});

test("each base's pod follows its own base's ConfigMap", async () => {
  const base = (prefix) => [
    pod(`${prefix}app`, 'settings', fromBase(prefix, 'app')),
    resource(`v1 ConfigMap ${prefix}settings`, { metadata: fromBase(prefix, 'settings') }),
  ];
  const input = [...base('a-'), ...base('b-'), pod('own', 'settings'), resource('v1 ConfigMap settings')];
  const items = await transform(fn, undefined, input);
  expect(items.filter(({ kind }) => kind === 'Pod').map(mounted)).toEqual([
    'a-settings',
    'b-settings',
    'settings',
  ]);
  expect(items.map(({ metadata }) => metadata)).toEqual(input.map(({ metadata }) => metadata));
});

test('a reference that could mean either of two resources is refused', async () => {
  const twins = ['a-', 'b-'].map((prefix) =>
    resource(`v1 ConfigMap ${prefix}settings`, { metadata: fromBase(prefix, 'settings') }),
  );
  expect(await refusal(fn, undefined, [pod('own', 'settings'), ...twins])).toContain(
    'could mean ConfigMap/a-settings or ConfigMap/b-settings',
  );
});

test('it warns of a reference to nothing, unless that is optional', async () => {
  const input = resource('v1 Pod cart', {
    spec: { volumes: [{ configMap: { name: 'gone' } }, { configMap: { name: 'extra', optional: true } }] },
  });
  const { failed, messages } = await run(fn, undefined, [input]);
  expect(failed).toBe(false);
  expect(messages).toEqual([
    expect.stringMatching(
      /^warning: .*Pod\/cart: spec.volumes\[0\].configMap.name: points at ConfigMap\/gone/,
    ),
  ]);
});
