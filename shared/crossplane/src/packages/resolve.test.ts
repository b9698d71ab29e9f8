import { crdNamed, layerOf, packageYaml, useRegistry } from '../testing/index.ts';
import { packageSource } from './index.ts';

const bench = useRegistry();
const publishAll = (...references) =>
  Promise.all(references.map((reference) => bench.registry.publish(reference)));
const crossplaneYaml = (dependsOn) => ({
  apiVersion: 'meta.pkg.crossplane.io/v1',
  kind: 'Configuration',
  metadata: { name: 'mine' },
  spec: { dependsOn },
});

test('every form of dependsOn is followed, through every kind of package', async () => {
  const { registry } = bench;
  const { host } = registry;
  const chain = [
    ['Configuration', { function: `${host}/p1`, version: '>=v1' }],
    ['Function', { provider: `${host}/p2`, version: 'v1.0.0' }],
    [
      'Provider',
      { apiVersion: 'pkg.crossplane.io/v1', kind: 'Provider', package: `${host}/p3`, version: '^1' },
    ],
    ['Provider', { configuration: `${host}/p0`, version: '*' }],
  ];
  for (const [index, [kind, dependency]] of chain.entries()) {
    const layer = await layerOf({ 'package.yaml': packageYaml([crdNamed(`p${index}`)], [dependency], kind) });
    registry.addImage(`p${index}`, 'v1.0.0', [layer]);
  }
  expect(await bench.load([crossplaneYaml([{ configuration: `${host}/p0`, version: '~1.0' }])])).toEqual([
    'p0',
    'p1',
    'p2',
    'p3',
  ]);
  expect(bench.notices).toHaveLength(4);
});

test('the highest tag that meets all constraints is taken, from any page of the list', async () => {
  await publishAll('c:v1.1.0', 'c:v2.0.0', 'c:latest', 'c:v1.2.0', 'c:v1.10.0');
  await bench.registry.publish('a:v1.0.0', { c: '>=1.1' });
  await bench.registry.publish('b:v1.0.0', { c: '<2' });
  bench.registry.pageSize = 2;
  expect(await bench.load(['a:v1.0.0', 'b:v1.0.0'])).toEqual(['a:v1.0.0', 'b:v1.0.0', 'c:v1.10.0']);
});

test('what only a dropped version needed neither counts nor fails', async () => {
  await publishAll('a:v1.0.0', 'c:v1.0.0');
  await bench.registry.publish('a:v2.0.0', { c: '<1', gone: '*' });
  await bench.registry.publish('b:v1.0.0', { a: '<2', c: '>=1' });
  expect(await bench.load(['a:*', 'b:v1.0.0'])).toEqual(['a:v1.0.0', 'b:v1.0.0', 'c:v1.0.0']);
});

test('a version that rules itself out through its dependencies gives way', async () => {
  await publishAll('a:v1.0.0');
  await bench.registry.publish('a:v2.0.0', { b: '*' });
  await bench.registry.publish('b:v1.0.0', { a: '<2' });
  expect(await bench.load('a:*')).toEqual(['a:v1.0.0']);
});

test('a conflict names who asked for what, at the source that leads to it', async () => {
  await publishAll('c:v1.0.0', 'c:v2.0.0');
  await bench.registry.publish('a:v1.0.0', { c: '>=2' });
  await bench.registry.publish('b:v1.0.0', { c: '<2' });
  const { host } = bench.registry;
  await expect(bench.load(['a:v1.0.0', 'b:v1.0.0'])).rejects.toMatchObject({
    message:
      `cannot load the package ${host}/c: no one version meets all that is asked; its highest release is v2.0.0 ` +
      `(>=2 is needed by ${host}/a:v1.0.0, for Provider/a; <2 is needed by ${host}/b:v1.0.0, for Provider/b)`,
    where: bench.provider('a:v1.0.0'),
    path: ['spec', 'package'],
  });
});

test('an exact version needs no listing, and must meet the constraints of others', async () => {
  await publishAll('a:v1.0.0', 'a:v1.5.0');
  expect(await bench.load(['a:>=1', 'a:v1.0.0'])).toEqual(['a:v1.0.0']);
  expect(bench.registry.requests.filter(({ url }) => url.includes('tags'))).toEqual([]);
  await expect(bench.load(['a:>=1.2', 'a:v1.0.0'])).rejects.toThrow('no one version');
  await expect(bench.load(['a:v1.5.0', 'a:v1.0.0'])).rejects.toThrow('no one version');
});

test('a version is the tag if there is one, and else a constraint', async () => {
  await publishAll('a:v1', 'a:v1.2.0', 'a:v2.1.0', 'a:v2.1.3');
  expect(await bench.load('a:v1')).toEqual(['a:v1']);
  expect(await bench.load('a:v2')).toEqual(['a:v2.1.3']);
  expect(await bench.load('a:1.2.0')).toEqual(['a:v1.2.0']);
  expect(await bench.load(['a:v1', 'a:>=1.1'])).toEqual(['a:v1.2.0']);
});

test('a digest pins the image, and other names must agree with it', async () => {
  const [digest] = await publishAll('a:v1.0.0', 'a:v2.0.0');
  await bench.registry.publish('b:main', { a: digest });
  expect(await bench.load('b:main')).toEqual(['a:v1.0.0', 'b:main']);
  expect(await bench.load([`a@${digest}`, 'a:v1.0.0', 'a:^1'])).toEqual(['a:v1.0.0']);
  await expect(bench.load([`a@${digest}`, 'a:v2.0.0'])).rejects.toThrow('no one version');
  await expect(bench.load([`a:v1.0.0@${digest}`, 'a:^2'])).rejects.toThrow('no one version');
  expect(await bench.load([`a@${digest}`, 'a:^1'])).toEqual(['a:v1.0.0']);
  expect(bench.notices.at(-1)).toContain('has no version to compare with ^1');
});

test('skipDependencyResolution is honoured', async () => {
  await bench.registry.publish('a:v1.0.0', { gone: '*' });
  expect(await bench.load([bench.provider('a:v1.0.0', { skipDependencyResolution: true })])).toEqual([
    'a:v1.0.0',
  ]);
});

test.each([
  ['b', '>=2', 'no tag matches; its highest release is v1.0.0'],
  ['b', 'main', 'has no version main'],
  ['gone', '>=1', 'has no such repository'],
])('needing %s %s names the package and who needs it', async (name, version, reason) => {
  await publishAll('b:v1.0.0');
  await bench.registry.publish('a:v1.0.0', { [name]: version });
  const { host } = bench.registry;
  const { message } = await bench.load('a:v1.0.0').catch((error) => error);
  expect(message).toContain(`cannot load the package ${host}/${name}: `);
  expect(message).toContain(`${reason} (${version} is needed by ${host}/a:v1.0.0, for Provider/a)`);
});

test.each([
  [[{ version: 'v1' }], 'names no package', ['spec', 'dependsOn', 0]],
  [[null], 'names no package', ['spec', 'dependsOn', 0]],
  [[{ provider: '127.0.0.1/a' }], 'needs a version', ['spec', 'dependsOn', 0]],
  [[{ provider: '127.0.0.1/a', version: '>= one' }], 'is no version', ['spec', 'dependsOn', 0]],
  [{ provider: '127.0.0.1/a' }, 'as a list', ['spec', 'dependsOn']],
])('a malformed dependsOn %j is refused at its place', async (dependsOn, reason, path) => {
  await expect(bench.load([crossplaneYaml(dependsOn)])).rejects.toMatchObject({
    message: expect.stringContaining(reason),
    path,
  });
});

test('a package named by a string is in no file', async () => {
  await expect(bench.load([packageSource(`${bench.registry.host}/a:main`)])).rejects.toMatchObject({
    message: expect.stringContaining('main is needed by the config)'),
    where: undefined,
  });
});

test('too many dependencies are refused before they are fetched', async () => {
  const many = (prefix, length) =>
    Object.fromEntries(Array.from({ length }, (_, index) => [prefix + index, '*']));
  await bench.registry.publish('a:v1.0.0', many('a', 501));
  await bench.registry.publish('b:v1.0.0', many('b', 300));
  await bench.registry.publish('c:v1.0.0', many('c', 300));
  await expect(bench.load('a:v1.0.0')).rejects.toThrow('more than the limit of 500 dependencies');
  await expect(bench.load(['b:v1.0.0', 'c:v1.0.0'])).rejects.toThrow('more than the limit of 500 packages');
  expect(bench.registry.requests).toHaveLength(6);
});

test('packages are downloaded side by side', async () => {
  await publishAll('a:v1.0.0', 'b:v1.0.0', 'c:v1.0.0');
  const waiting = [];
  bench.registry.intercept = (request, response) => {
    if (!request.url.includes('/blobs/')) return false;
    if (waiting.push([request, response]) === 3) for (const pair of waiting) bench.registry.serve(...pair);
    return true;
  };
  expect(await bench.load(['a:v1.0.0', 'b:v1.0.0', 'c:v1.0.0'], { timeoutMs: 5000 })).toHaveLength(3);
});
