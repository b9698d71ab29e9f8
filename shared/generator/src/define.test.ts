import { describeResource, ownerOf } from '@krm-fleet/kubernetes';
import { InputError, schema as s } from '@krm-fleet/runtime';
import { refusal, run, transform } from '@krm-fleet/testing';
import { defineGenerator } from './define.ts';
import { generatorOf } from './fixtures/cache.ts';

const configOf = (group, kind, shards, metadata = {}) => ({
  apiVersion: `${group}/v1`,
  kind,
  metadata: { name: 'shop', ...metadata },
  shards,
});
const fn = generatorOf('a.example', 'Cache');
const cache = (shards, metadata) => configOf('a.example', 'Cache', shards, metadata);
const owners = (items) => items.filter(ownerOf).map((item) => `${describeResource(item)} ${ownerOf(item)}`);
const withVersions = (versions) =>
  defineGenerator({ name: 'cache', summary: '', example: '', group: 'a.example', kind: 'Cache', versions });

test('a generator gets defaults, the namespace, overrides and ownership', async () => {
  const resourcePatches = [{ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' }, immutable: true }];
  const config = { ...cache(['a'], { namespace: 'eu' }), overrides: { resourcePatches } };
  const annotations = {
    'krm-fleet.dev/owner': 'Cache.a.example/eu/shop',
    'krm-fleet.dev/generated-as': 'ConfigMap/a',
  };
  expect(await transform(fn, config, [])).toMatchObject([
    { metadata: { name: 'a', namespace: 'eu', annotations }, data: { size: '64' }, immutable: true },
  ]);
});

test('metadata that is handed on loses what was meant for tools, and `generate` may be async', async () => {
  const generate = async ({ metadata }) => [{ apiVersion: 'v1', kind: 'ConfigMap', metadata }];
  const annotations = {
    team: 'shop',
    'config.kubernetes.io/local-config': 'true',
    'config.kubernetes.io/function': 'exec: {path: ./cache}',
    'config.kubernetes.io/path': 'cache.yaml',
  };
  const config = cache(undefined, { annotations });
  const [made] = await transform(withVersions({ v1: { fields: {}, generate } }), config, []);
  expect(made.metadata.annotations).toMatchObject({
    team: 'shop',
    'config.kubernetes.io/path': 'shop.generated.yaml',
  });
  expect(Object.keys(made.metadata.annotations).join()).not.toMatch(/local-config|function/);
});

describe.each([
  [
    ['a.example', 'Cache'],
    ['b.example', 'Cache'],
  ],
  [
    ['a.example', 'Cache'],
    ['a.example', 'Queue'],
  ],
  [
    ['platform.example.com', 'ExampleApp'],
    ['b.example', 'ExampleApp'],
  ],
])('%j and %j, with one name', (first, second) => {
  const steps = [first, second].map((id, index) => [generatorOf(...id), configOf(...id, [`s${index}`])]);

  test.each([false, true])("keep off each other's resources; in a package: %s", async (inPackage) => {
    let items = inPackage ? steps.map(([, config]) => config) : [];
    const expected = [...items];
    for (const [generator, config] of steps) expected.push(...(await transform(generator, config, [])));
    for (const [generator, config] of [...steps, ...steps]) items = await transform(generator, config, items);
    expect(items).toEqual(expected);
  });

  test.each([0, 1])('do so even when the config of number %d is gone', async (gone) => {
    const [generator, config] = steps[1 - gone];
    const left = await transform(...steps[gone], []);
    const { items, messages } = await run(generator, config, [config, ...left]);
    expect([items.slice(1, 2), items.length, messages]).toEqual([left, 3, []]);
  });
});

test("resources whose owner annotation has no group are taken up by that kind's generator", async () => {
  const stored = JSON.stringify(await transform(fn, cache(['a', 'b']), [])).replaceAll('.a.example', '');
  expect(owners(await transform(fn, cache(['a']), JSON.parse(stored)))).toEqual([
    'ConfigMap/a Cache.a.example/shop',
  ]);
});

test('a renamed resource replaces what it generated', async () => {
  const renamed = cache(['a'], { name: 'store' });
  const before = await transform(fn, cache(['a', 'b']), []);
  expect(owners(await transform(fn, renamed, [renamed, ...before]))).toEqual([
    'ConfigMap/a Cache.a.example/store',
  ]);
});

test('an unknown version gets the list of known ones', async () => {
  const version = { fields: {}, generate: () => [] };
  expect(await refusal(withVersions({ v2: version, v3: version }), cache([]), [])).toContain(
    'the known ones are a.example/v2 Cache, a.example/v3 Cache',
  );
});

test.each([
  [() => undefined, 'generate must return a list of resources, but its result is empty'],
  [() => [[]], 'entry 0 of what generate returned needs an apiVersion, a kind and a name'],
  [() => [{ apiVersion: 'v1', kind: 'Service' }], 'needs an apiVersion, a kind and a name'],
  [
    () => [{ apiVersion: 'v1', kind: 'Service', metadata: { name: 'a.b' } }],
    'metadata.name: would generate the Service "a.b", whose name must be a DNS-1035 label',
  ],
  [
    (config) => {
      throw new InputError('is not allowed here', config, ['shards']);
    },
    'Cache/shop: shards: is not allowed here',
  ],
])('fault %# of generate is reported', async (generate, message) => {
  const faulty = withVersions({ v1: { fields: { shards: s.list('', s.string('')) }, generate } });
  expect(await refusal(faulty, cache([]), [])).toContain(message);
});

test('a field that every generator has cannot be declared again', () => {
  const v1 = { fields: { overrides: s.string('') }, generate: () => [] };
  expect(() => withVersions({ v1 })).toThrow('every generator has the field overrides');
});

describe('ordinary JavaScript in generate', () => {
  const config =
    'apiVersion: a.example/v1\nkind: Cache\nmetadata: {name: shop}\nspec: {mode: 0644, version: 1.10}';
  const generating = (specOf) =>
    withVersions({
      v1: {
        fields: { spec: s.anyMap('') },
        generate: ({ spec }) => [
          { apiVersion: 'b.example/v1', kind: 'B', metadata: { name: 'b' }, spec: specOf(spec) },
        ],
      },
    });

  test.each([
    (spec) => spec,
    (spec) => ({ ...spec, has: spec.hasOwnProperty('mode') }),
    (spec) => ({ mode: spec.mode, version: spec.version }),
  ])('keeps spellings, case %#', async (specOf) => {
    expect((await run(generating(specOf), config, [])).output).toMatch(/mode: 0644\n +version: 1.10\n/);
  });

  test('may throw at a part of its argument, which gives that field', async () => {
    const refusing = generating((spec) => {
      throw new InputError('is too open', spec, ['mode']);
    });
    expect(await refusal(refusing, config, [])).toContain('Cache/shop: spec.mode: is too open');
  });

  test('cannot return what YAML has no form for', async () => {
    expect(
      await refusal(
        generating(() => new Set()),
        config,
        [],
      ),
    ).toContain('spec: a Set cannot be written as YAML');
  });
});
