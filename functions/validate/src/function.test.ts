import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { folderWith, refusal, run, testExamples } from '@krm-fleet/testing';
import { parseValues } from '@krm-fleet/yaml';
import fn from './function.ts';

testExamples(fn, join(__dirname, '../examples'));

const crdText = readFileSync(join(__dirname, '../examples/schemas-from-a-file/crds.yaml'), 'utf8');
const [crd] = parseValues(crdText);
const config = (fields) => ({ apiVersion: 'fn.krm-fleet.dev/v1alpha1', kind: 'Validate', ...fields });
const keys = (data) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'function-input' }, data });
const oven = (high, metadata = { name: 'north' }) => ({
  apiVersion: 'example.com/v1',
  kind: 'Oven',
  metadata,
  spec: { high },
});
const TOO_HOT = 'spec.high: Invalid value: 400';

test('with no config, a CRD in the input is used, wherever it stands', async () => {
  expect(await refusal(fn, undefined, [oven(400), crd])).toContain(TOO_HOT);
});

test('the input comes back without the defaults', async () => {
  expect(await run(fn, undefined, [crd, oven(200)])).toMatchObject({
    failed: false,
    messages: [],
    items: [crd, oven(200)],
  });
});

test('schemas may be inline, in a List, in a folder, or in a file that a ConfigMap names', async () => {
  const folder = folderWith({ 'crds.yaml': crdText, 'apis/v1/oven.yml': crdText, 'apis/README.md': '@' });
  const list = { apiVersion: 'v1', kind: 'List', items: [crd] };
  for (const given of [
    config({ schemas: [crd] }),
    config({ schemas: [list] }),
    config({ schemas: ['apis'] }),
    keys({ schemas: 'crds.yaml' }),
  ])
    expect(await refusal(fn, given, oven(400), folder)).toContain(TOO_HOT);
});

test.each([
  ['missing.yaml', 'schemas[0]: cannot find "missing.yaml"'],
  ['../crds.yaml', "is outside the config's folder"],
  ['notes.yaml', '"notes.yaml" holds no CRD, XRD or Crossplane package'],
])('the schema file %s is refused', async (name, message) => {
  expect(
    await refusal(fn, config({ schemas: [name] }), oven(1), folderWith({ 'notes.yaml': 'a: b' })),
  ).toContain(message);
});

test.each([
  [undefined, false, [expect.stringMatching(/^warning: .*no schema for example.com\/v1 Oven/)]],
  ['error', true, [expect.stringMatching(/^error: /)]],
  ['ignore', false, []],
])('missingSchemas: %s tells of a kind once', async (missingSchemas, failed, messages) => {
  const input = [oven(1), oven(1, { name: 'south' })];
  expect(await run(fn, keys(missingSchemas ? { missingSchemas } : {}), input)).toMatchObject({
    failed,
    messages,
  });
});

test.each(['Oven', 'example.com/v1/Oven'])('skipKinds takes %s', async (kind) => {
  expect((await run(fn, config({ skipKinds: [kind] }), [crd, oven(400)])).messages).toEqual([]);
});

test('what is not for a cluster is passed over', async () => {
  const own = config({ metadata: { name: 'strict' }, missingSchemas: 'error' });
  const input = [
    own,
    crd,
    { apiVersion: 'kpt.dev/v1', kind: 'Kptfile', metadata: { name: 'shop' } },
    { apiVersion: 'kustomize.config.k8s.io/v1beta1', kind: 'Kustomization' },
    oven(400, { name: 'north', annotations: { 'config.kubernetes.io/local-config': 'true' } }),
  ];
  expect((await run(fn, own, input)).messages).toEqual([]);
});

test("a Composition's pipeline input is checked, and needs no name", async () => {
  const { metadata, ...input } = oven(400);
  const composition = {
    apiVersion: 'apiextensions.crossplane.io/v1',
    kind: 'Composition',
    metadata,
    spec: {
      compositeTypeRef: { apiVersion: 'example.com/v1', kind: 'XKitchen' },
      mode: 'Pipeline',
      pipeline: [{ step: 'bake', functionRef: { name: 'bake' }, input }],
    },
  };
  const { messages } = await run(fn, config({ schemas: [crd] }), composition);
  expect(messages).toEqual([expect.stringContaining(`Composition/north: spec.pipeline[0].input.${TOO_HOT}`)]);
});

test("a node port must be in the cluster's range", async () => {
  const spec = { type: 'NodePort', ports: [{ port: 80, nodePort: 8080 }] };
  const service = { apiVersion: 'v1', kind: 'Service', metadata: { name: 'web' }, spec };
  expect(await refusal(fn, keys({ nodePortRange: '30000-32767' }), service)).toContain(
    'spec.ports[0].nodePort: Invalid value: 8080',
  );
  expect((await run(fn, undefined, service)).messages).toEqual([]);
});

test('a package that its registry lacks fails the run, by name', async () => {
  const registry = createServer((_, response) => response.writeHead(404).end());
  await once(registry.listen(0, '127.0.0.1'), 'listening');
  try {
    const name = `127.0.0.1:${registry.address().port}/shop/provider`;
    const given = config({ packages: [`${name}:v1.0.0`], cacheDir: '.' });
    expect(await refusal(fn, given, oven(1), folderWith())).toContain(name);
  } finally {
    registry.close();
  }
});

test('ExampleApp has a schema', async () => {
  const app = {
    apiVersion: 'platform.example.com/v1alpha1',
    kind: 'ExampleApp',
    metadata: { name: 'a' },
    workload: {},
  };
  expect(await refusal(fn, config({}), app)).toContain('unknown field: "workload"');
});
