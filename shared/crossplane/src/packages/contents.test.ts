import { readdirSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { toYaml } from '@krm-fleet/yaml';
import { crdNamed, layerOf, packageYaml, useRegistry } from '../testing/index.ts';
import { loadPackages } from './index.ts';

const bench = useRegistry();
const holding = (name) => ({ 'package.yaml': packageYaml([crdNamed(name)]) });

async function loadImage(layers, base?) {
  const blobs = await Promise.all(layers.map((layer) => (Buffer.isBuffer(layer) ? layer : layerOf(layer))));
  bench.registry.addImage('a', 'main', blobs, base);
  return bench.load('a:main');
}

test('only the base layer is fetched', async () => {
  expect(await loadImage([holding('base'), holding('other')], [0])).toEqual(['base']);
  expect(bench.registry.requests).toHaveLength(2);
});

test('with no base layer, the topmost file counts', async () => {
  expect(await loadImage([holding('old'), holding('new'), { 'bin/provider': 'ELF' }])).toEqual(['new']);
});

test('a plain tar, a leading ./, a BOM and CRLF are read', async () => {
  const text = `\uFEFF${packageYaml([crdNamed('a')]).replaceAll('\n', '\r\n')}---\r\n`;
  expect(await loadImage([gunzipSync(await layerOf({ './package.yaml': text }))])).toEqual(['a']);
});

test('only definitions come back, and a ManagedResourceDefinition is one', async () => {
  const managed = {
    ...crdNamed('m'),
    apiVersion: 'apiextensions.crossplane.io/v1alpha1',
    kind: 'ManagedResourceDefinition',
  };
  const other = {
    apiVersion: 'apiextensions.crossplane.io/v1',
    kind: 'Composition',
    metadata: { name: 'c' },
  };
  bench.registry.addImage('a', 'main', [await layerOf({ 'package.yaml': packageYaml([other, managed]) })]);
  expect(await loadPackages([bench.provider('a:main')], { cacheDir: bench.cacheDir })).toEqual([
    crdNamed('m'),
  ]);
});

test.each([
  [['linux/arm64', 'linux/amd64', 'unknown/unknown'], 'linux/amd64'],
  [['unknown/unknown', 'linux/arm64'], 'linux/arm64'],
])('of an index of %j, %s is read', async (platforms, expected) => {
  const manifests = [];
  for (const name of platforms) {
    const [os, architecture] = name.split('/');
    const image = bench.registry.addImage('a', architecture, [await layerOf(holding(name))]);
    manifests.push({ ...image, platform: { os, architecture } });
  }
  bench.registry.addManifest('a', 'main', { manifests });
  expect(await bench.load('a:main')).toEqual([expected]);
});

test.each([
  [{ manifests: [] }, 'its index lists no image'],
  [{ fsLayers: [] }, 'not that of an OCI image'],
  [{ layers: [{ digest: '../../x', size: 1 }] }, 'without a valid digest'],
  [{ layers: [{ digest: `sha256:${'0'.repeat(64)}`, size: 2 ** 30 }] }, 'more than the limit of 256 MiB'],
])('the manifest %j is refused', async (manifest, reason) => {
  bench.registry.addManifest('a', 'main', manifest);
  await expect(bench.load('a:main')).rejects.toThrow(reason);
});

const XRD = {
  apiVersion: 'apiextensions.crossplane.io/v1',
  kind: 'CompositeResourceDefinition',
  metadata: { name: 'x' },
};

test.each([
  ['a deleted file', [holding('a'), { '.wh.package.yaml': '' }], 'it has no file package.yaml'],
  ['a link', [holding('a'), { 'package.yaml': { link: 'elsewhere.yaml' } }], 'it has no file package.yaml'],
  [
    'a file outside the root',
    [{ '../package.yaml': packageYaml([]), 'x/package.yaml': '' }],
    'it has no file package.yaml',
  ],
  ['no tar', [gzipSync('x'.repeat(2000))], 'is no tar archive'],
  ['half a gzip', [gzipSync('x'.repeat(2000)).subarray(0, 15)], 'is no tar archive'],
  ['zstd', [Buffer.from('28b52ffd00', 'hex')], 'zstd'],
  ['broken YAML', [{ 'package.yaml': 'a: 1\nb: "2\n' }], 'package.yaml:2: a quote opens'],
  ['bytes that are no text', [{ 'package.yaml': Buffer.from([0xc3, 0x28]) }], 'is not valid UTF-8'],
  [
    'no meta object',
    [{ 'package.yaml': toYaml(crdNamed('a')) }],
    'exactly one meta.pkg.crossplane.io object',
  ],
  [
    'a bad dependency',
    [{ 'package.yaml': packageYaml([], [{ provider: '../x', version: 'v1' }]) }],
    '"../x" is no package name',
  ],
  ['a bad XRD', [{ 'package.yaml': packageYaml([XRD]) }], 'spec.group: an XRD needs this field'],
])('a package with %s is refused by name, and not cached', async (_, layers, reason) => {
  const { message } = await loadImage(layers).catch((error) => error);
  expect(message).toContain(reason);
  expect(message).toMatch(/^cannot load the package 127.0.0.1:\d+\/a: .* \(main is needed by Provider\/a\)$/);
  expect(readdirSync(bench.cacheDir)).toEqual([]);
});

test('a tar that ends within the file is refused', async () => {
  const tar = gunzipSync(await layerOf({ 'package.yaml': packageYaml([crdNamed('a'.repeat(2000))]) }));
  await expect(loadImage([tar.subarray(0, 1024)])).rejects.toThrow('is no tar archive, or is damaged');
});

test('two base layers are refused', async () => {
  await expect(loadImage([holding('a'), holding('b')], [0, 1])).rejects.toThrow('more than one');
});

test('a small layer that unpacks past the limit is refused', async () => {
  const layer = Buffer.concat(Array(257).fill(gzipSync(Buffer.alloc(2 ** 20))));
  await expect(loadImage([layer])).rejects.toThrow('it unpacks to more than the limit of 256 MiB');
});

test("Crossplane's own image gives the CRDs in its crds folder", async () => {
  const [a, b] = [toYaml(crdNamed('a')), toYaml(crdNamed('b'))];
  const layers = [
    await layerOf({ 'crds/a.yaml': a, 'other/b.yaml': b }),
    await layerOf({ 'usr/bin/crossplane': 'ELF' }),
  ];
  bench.registry.addImage('crossplane', 'stable', layers);
  const { host } = bench.registry;
  expect(await bench.load([], { crossplaneImage: `${host}/crossplane:stable` })).toEqual(['a']);
  await expect(bench.load([], { crossplaneImage: `${host}/crossplane:v9` })).rejects.toThrow(
    'cannot load the Crossplane image',
  );
});
