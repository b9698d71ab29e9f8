import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '@krm-fleet/testing';
import { parseValues } from '@krm-fleet/yaml';
import { layerOf, packageYaml, useRegistry } from '../testing/index.ts';
import { loadPackages } from './index.ts';

const bench = useRegistry();
const BOTH = ['a:v1.0.0', 'b:v1.0.0'];
const cachedFiles = () =>
  readdirSync(bench.cacheDir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

beforeEach(async () => {
  await bench.registry.publish('a:v1.0.0', { b: '>=1' });
  await bench.registry.publish('b:v1.0.0');
});

test.each(['a:v1.0.0', 'a:1.0.0', 'a:v1', 'a:^1'])(
  'once warm for %s, it makes no request',
  async (reference) => {
    await bench.load(reference);
    bench.registry.requests.length = bench.notices.length = 0;
    expect(await bench.load(reference)).toEqual(BOTH);
    expect([bench.registry.requests, bench.notices]).toEqual([[], []]);
  },
);

test('new and moved tags are seen only on request', async () => {
  await bench.load('a:v1.0.0');
  await bench.registry.publish('b:v1.1.0');
  await bench.registry.publish('a:v1.0.0', { b: '>=1' }, 'moved');
  expect(await bench.load('a:v1.0.0')).toEqual(BOTH);
  expect(await bench.load('a:v1.0.0', { updateCache: true })).toEqual(['b:v1.1.0', 'moved']);
  expect(await bench.load('a:v1.0.0')).toEqual(['b:v1.1.0', 'moved']);
});

test('the list is fetched again when nothing in it matches', async () => {
  await bench.load('b:>=1');
  await bench.registry.publish('b:v2.0.0');
  expect(await bench.load('b:>=2')).toEqual(['b:v2.0.0']);
});

test("another run's pinned version does not decide a constraint, unless the registry is out of reach", async () => {
  await bench.registry.publish('b:v1.1.0');
  const cacheDir = folderWith();
  await bench.load('b:v1.0.0');
  await bench.load('b:v1.0.0', { cacheDir });
  expect(await bench.load('b:>=1')).toEqual(['b:v1.1.0']);
  await bench.registry.stop();
  expect(await bench.load('b:>=1', { cacheDir })).toEqual(['b:v1.0.0']);
  expect(bench.notices.at(-1)).toMatch(/^cannot reach .*; using .*b:v1.0.0 from the cache$/);
  await expect(bench.load('b:>=1', { cacheDir, updateCache: true })).rejects.toThrow('cannot reach');
});

test.each([
  ['emptied', () => ''],
  ['cut short', (text) => text.slice(0, -20)],
  ['altered', (text) => text.replaceAll('v1.0.0', 'v1.0.1')],
])('files that were %s are mended', async (_, damage) => {
  await bench.load('a:v1.0.0');
  const whole = cachedFiles().map((file) => readFileSync(file, 'latin1'));
  for (const file of cachedFiles()) writeFileSync(file, damage(readFileSync(file, 'latin1')), 'latin1');
  expect(await bench.load('a:v1.0.0')).toEqual(BOTH);
  expect(cachedFiles().map((file) => readFileSync(file, 'latin1'))).toEqual(whole);
});

test('cleaning leaves what is not ours', async () => {
  const cacheDir = folderWith({ 'notes.txt': 'mine' });
  await bench.load('a:v1.0.0', { cacheDir });
  await bench.load([], { cacheDir, cleanCache: true });
  expect(readdirSync(cacheDir)).toEqual(['notes.txt']);
});

test('a folder that cannot be written costs only the caching', async () => {
  const cacheDir = join(folderWith({ file: '' }), 'file');
  expect(await bench.load('a:v1.0.0', { cacheDir, cleanCache: true })).toEqual(BOTH);
  expect(bench.notices.filter((line) => line.startsWith('cannot write'))).toHaveLength(1);
});

test.each(['9223372036854775807', '.inf', '"a\\nb\\u2028\\x07"', '{ __proto__: 1, constructor: 2 }'])(
  'the value %s comes out of the cache as it went in',
  async (value) => {
    const crd = `apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nspec: { default: ${value} }\n`;
    bench.registry.addImage('c', 'main', [
      await layerOf({ 'package.yaml': `${packageYaml([])}---\n${crd}` }),
    ]);
    const load = () => loadPackages([bench.provider('c:main')], { cacheDir: bench.cacheDir });
    await load();
    await bench.registry.stop();
    expect(await load()).toEqual(parseValues(crd));
  },
);
