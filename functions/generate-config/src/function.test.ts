import { join } from 'node:path';
import { nameOf } from '@krm-fleet/kubernetes';
import {
  folderWith,
  inFiles,
  keys,
  ours,
  refusal,
  resource,
  testExamples,
  transform,
} from '@krm-fleet/testing';
import fn from './function.ts';

testExamples(fn, join(__dirname, '../examples'));

const generator = (fields, kind = 'ConfigMapGenerator') => ours(kind, { name: 'settings', ...fields });
const user = (name) => resource('v1 Pod cart', { spec: { volumes: [{ name: 'v', configMap: { name } }] } });
const usedName = (pod) => pod.spec.volumes[0].configMap.name;

test.each([
  ['ConfigMapGenerator', [], '6ct58987ht'],
  ['ConfigMapGenerator', ['a=b'], '4h2mbtbbt6'],
  ['SecretGenerator', ['a=b'], 'k695gkmbtk'],
])("a %s of %j has kustomize's hash", async (kind, literals, hash) => {
  expect((await transform(fn, generator({ literals }, kind), [])).map(nameOf)).toEqual([`settings-${hash}`]);
});

test('reads env files and whole files, and puts bytes that are no text under binaryData', async () => {
  const folder = folderWith({
    'a.env': '\uFEFF# note\r\n  A="x" \r\nB\n',
    'b.txt': 'é\r\n',
    'c.bin': Buffer.from([255]),
  });
  const [made] = await transform(fn, generator({ envs: ['a.env'], files: ['b.txt', 'c=c.bin'] }), [], folder);
  expect([made.data, made.binaryData]).toEqual([{ A: '"x" ', B: '', 'b.txt': 'é\r\n' }, { c: '/w==' }]);
});

test('takes key=value pairs', async () => {
  const [made] = await transform(fn, keys({ name: 'settings', a: '"b"' }), []);
  expect(made.data).toEqual({ a: '"b"' });
});

test("a Secret's bad key is not shown, since it may be a part of a value", async () => {
  const folder = folderWith({ 'a.env': 'KEY=first\nsecond line\n' });
  const message = await refusal(fn, generator({ envs: ['a.env'] }, 'SecretGenerator'), [], folder);
  expect(message).toContain('the key on line 2 of a.env is not a valid key');
  expect(message).not.toContain('second');
});

describe('in place', () => {
  const render = async (fields, items) => inFiles(await transform(fn, generator(fields), items));

  test.each([
    ['as it was made', (name) => name],
    ['after a prefix and a suffix', (name) => `eu-${name}-v2`],
  ])('new content replaces the old resource %s, and references follow', async (_, rename) => {
    const first = await render({ literals: ['a=b'] }, inFiles([user('settings')]));
    first[1].metadata.name = first[0].spec.volumes[0].configMap.name = rename('settings-4h2mbtbbt6');
    expect(await render({ literals: ['a=b'] }, first)).toEqual(first);

    const [pod, made, ...others] = await render({ literals: [] }, first);
    const name = rename('settings-6ct58987ht');
    expect([usedName(pod), nameOf(made), made.data, others]).toEqual([name, name, undefined, []]);
  });

  test('the hash can be turned off and on again', async () => {
    const hashed = await render({}, inFiles([user('settings')]));
    const plain = await render({ options: { disableNameSuffixHash: true } }, hashed);
    expect([usedName(plain[0]), nameOf(plain[1])]).toEqual(['settings', 'settings']);
    expect(await render({}, plain)).toEqual(hashed);
  });

  test('a merge into a generated resource gives it a new hash', async () => {
    const merged = await render(
      { behavior: 'merge', literals: ['a=b'] },
      await render({}, inFiles([user('settings')])),
    );
    expect([usedName(merged[0]), nameOf(merged[1])]).toEqual(['settings-4h2mbtbbt6', 'settings-4h2mbtbbt6']);
  });
});
