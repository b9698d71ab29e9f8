import { join } from 'node:path';
import {
  deployment,
  folderWith,
  keys,
  kustomization,
  ours,
  refusal,
  resource,
  run,
  testExamples,
  transform,
  runOnFiles,
} from '@krm-fleet/testing';
import { parseValues, toYaml } from '@krm-fleet/yaml';
import fn from './function.ts';

testExamples(fn, join(__dirname, '../examples'));

describe('a Pipeline', () => {
  test('reports the faults of every step at once', async () => {
    const steps = [{ kind: 'SetNamespac' }, { kind: 'SetLabels', lables: {} }, { kind: 'ConfigMap' }, {}];
    expect((await refusal(fn, ours('Pipeline', { steps }), [])).split('\n')).toEqual([
      expect.stringMatching(/steps\[0\].kind: .*did you mean "SetNamespace"/),
      expect.stringMatching(/steps\[1\].lables: .*did you mean "labels"/),
      expect.stringMatching(/steps\[2\]: .*needs the annotation krm-fleet.dev\/function/),
      expect.stringMatching(/steps\[3\].kind: is required/),
    ]);
  });

  test('takes a ConfigMap that names its function, and a Kustomization', async () => {
    const labels = {
      ...keys({ team: 'shop' }),
      metadata: { annotations: { 'krm-fleet.dev/function': 'set-labels' } },
    };
    const [secret] = await transform(
      fn,
      ours('Pipeline', { steps: [labels, kustomization({ namePrefix: 'eu-' })] }),
      [resource('v1 Secret a')],
    );
    expect(secret.metadata).toEqual({ name: 'eu-a', labels: { team: 'shop' } });
  });

  test('returns its input untouched when a later step fails', async () => {
    const input = [resource('v1 Secret a/x'), resource('v1 Secret b/x')];
    const steps = [
      { kind: 'PrefixTransformer', prefix: 'eu-' },
      { kind: 'SetNamespace', namespace: 'prod' },
    ];
    expect(await run(fn, ours('Pipeline', { steps }), input)).toMatchObject({ failed: true, items: input });
  });
});

describe('a Kustomization', () => {
  const patch = {
    target: { kind: 'Deployment' },
    patch: '[{"op": "add", "path": "/spec/replicas", "value": 2}]',
  };

  test('adds what its bases yield to its own files, which keep their text', async () => {
    const folder = folderWith({
      'base/kustomization.yaml': toYaml({ resources: ['cart.yaml'], namePrefix: 'shop-' }),
      'base/cart.yaml': toYaml(deployment('cart')),
      'prod/kustomization.yaml': toYaml({
        resources: ['a.yaml', '../base'],
        nameSuffix: '-eu',
        patches: [patch],
      }),
      'prod/a.yaml': `# kept\n${toYaml(resource('v1 Secret a'))}`,
    });
    const { output } = await runOnFiles(fn, join(folder, 'prod/kustomization.yaml'), []);
    expect(output).toMatch(/^# kept\n/);
    expect(parseValues(output)).toMatchObject([
      { metadata: { name: 'a-eu' } },
      { metadata: { name: 'shop-cart-eu' }, spec: { replicas: 2 } },
    ]);
  });

  test('patches and generates for the input that it is given', async () => {
    const config = kustomization({
      patches: [patch],
      configMapGenerator: [{ name: 'a', literals: ['a=b'] }],
    });
    expect(await transform(fn, config, [deployment('cart')])).toMatchObject([
      { spec: { replicas: 2 } },
      { metadata: { name: 'a-4h2mbtbbt6' }, data: { a: 'b' } },
    ]);
  });

  test('refuses the fields that only a build can honour', async () => {
    expect(await refusal(fn, kustomization({ sortOptions: { order: 'fifo' } }), [])).toContain(
      'sortOptions: only `krm-fleet build` takes this field',
    );
  });

  test('reads its own resources when given none', async () => {
    const config = { resources: ['a.yaml', 'b/c.json'], namePrefix: 'eu-' };
    const folder = folderWith({
      'kustomization.yaml': toYaml(config),
      'a.yaml': `# kept\n${toYaml(resource('v1 Secret a'))}`,
      'b/c.json': JSON.stringify(resource('v1 Secret c')),
    });
    const expected = [resource('v1 Secret eu-a'), resource('v1 Secret eu-c')];
    const { output } = await runOnFiles(fn, join(folder, 'kustomization.yaml'), []);
    expect(output).toBe(`# kept\n${expected.map((item) => toYaml(item)).join('---\n')}`);
    expect(await transform(fn, kustomization(config), [], folder)).toEqual(expected);
  });

  test('sets replicas by the old name, and refuses a name that matches nothing', async () => {
    const config = (name) => kustomization({ namePrefix: 'eu-', replicas: [{ name, count: 0 }] });
    expect((await transform(fn, config('cart'), [deployment('cart')]))[0].spec.replicas).toBe(0);
    expect(await refusal(fn, config('till'), [deployment('cart')])).toContain(
      'no workload with replicas is named till',
    );
  });

  test('gives annotations as strings, as they were written', async () => {
    const input =
      'apiVersion: v1\nkind: Secret\nmetadata: {name: a, annotations: {scrape: true, version: 1.10}}\n';
    expect((await transform(fn, kustomization({}), input))[0].metadata.annotations).toEqual({
      scrape: 'true',
      version: '1.10',
    });
  });

  test('follows the fields that `crds` marks', async () => {
    const ref = { 'x-kubernetes-object-ref-api-version': 'v1', 'x-kubernetes-object-ref-kind': 'Secret' };
    const crds = [
      {
        'zoo.Pool': {
          Schema: { properties: { apiVersion: {}, kind: {}, metadata: {}, spec: { $ref: 'zoo.PoolSpec' } } },
        },
        'zoo.PoolSpec': {
          Schema: {
            properties: {
              keyRef: ref,
              inner: { $ref: 'zoo.PoolSpec' },
              tags: { 'x-kubernetes-label-selector': '' },
            },
          },
        },
      },
    ];
    const pool = resource('zoo/v1 Pool north', { spec: { keyRef: { name: 'key' }, tags: {} } });
    const [{ spec }] = await transform(
      fn,
      kustomization({ namePrefix: 'eu-', commonLabels: { a: 'b' }, crds }),
      [pool, resource('v1 Secret key')],
    );
    expect(spec).toEqual({ keyRef: { name: 'eu-key' }, tags: { a: 'b' } });
  });

  test('explains each change by its rule', async () => {
    const account = resource('v1 ServiceAccount cart', { imagePullSecrets: [{ name: 'login' }] });
    const { messages } = await run(fn, kustomization({ namePrefix: 'eu-', explain: true }), [
      account,
      resource('v1 Secret login'),
    ]);
    expect(messages.map((message) => message.replace(/^info: stdin:\d+: /, ''))).toEqual([
      'ServiceAccount/eu-cart: metadata.name: "cart" -> "eu-cart" (Kustomization > namePrefix)',
      'Secret/eu-login: metadata.name: "login" -> "eu-login" (Kustomization > namePrefix)',
      'ServiceAccount/eu-cart: imagePullSecrets[0].name: "login" -> "eu-login" (Kustomization > references: follows Secret/login)',
    ]);
  });
});
