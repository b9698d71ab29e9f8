import { parseValues } from '@krm-fleet/yaml';
import { crdsOfXrd, crossplaneCrds, pipelineInputs } from './index.ts';

function xrd(version, spec = {}, schema = {}) {
  return {
    apiVersion: `apiextensions.crossplane.io/${version}`,
    kind: 'CompositeResourceDefinition',
    spec: {
      group: 'example.org',
      names: { kind: 'XApp', plural: 'xapps' },
      versions: [{ name: 'v1', schema: { openAPIV3Schema: schema } }],
      ...spec,
    },
  };
}
const CLAIM = { claimNames: { kind: 'App', plural: 'apps' } };
const schemaOf = (crd) => crd.spec.versions[0].schema.openAPIV3Schema;
const specFields = (crd) => schemaOf(crd).properties.spec.properties;

test.each([
  ['v1', undefined, 'Cluster', 'claimRef'],
  ['v1', 'Namespaced', 'Namespaced', 'crossplane'],
  ['v2', undefined, 'Namespaced', 'crossplane'],
  ['v2', 'Cluster', 'Cluster', 'crossplane'],
])('a %s XRD of scope %s gives a %s CRD with spec.%s', (version, scope, expected, field) => {
  const crds = crdsOfXrd(xrd(version, { scope }));
  expect(crds.map((crd) => crd.spec.scope)).toEqual([expected]);
  expect(['claimRef', 'crossplane'].filter((name) => name in specFields(crds[0]))).toEqual([field]);
});

test('a claim is namespaced, and each kind takes its own default', () => {
  const defaults = { defaultCompositionUpdatePolicy: 'Manual', defaultCompositeDeletePolicy: 'Foreground' };
  const [composite, claim] = crdsOfXrd(xrd('v1', { ...CLAIM, ...defaults }));
  expect(claim).toMatchObject({
    metadata: { name: 'apps.example.org' },
    spec: { scope: 'Namespaced', names: { kind: 'App' } },
  });
  expect([composite, claim].map((crd) => specFields(crd).compositionUpdatePolicy.default)).toEqual([
    'Manual',
    undefined,
  ]);
  expect(specFields(claim).compositeDeletePolicy.default).toBe('Foreground');
  expect([composite, claim].map((crd) => specFields(crd).writeConnectionSecretToRef.required)).toEqual([
    ['name', 'namespace'],
    ['name'],
  ]);
});

test("of the author's top levels, only what Crossplane keeps is kept", () => {
  const [authored] = parseValues(`
x-kubernetes-validations: [{ rule: root }]
properties:
  extra: { type: string }
  metadata: { properties: { name: { maxLength: 20, pattern: x } } }
  spec:
    anyOf: []
    default: {}
    oneOf: [{ required: [size] }]
    required: [size]
    x-kubernetes-preserve-unknown-fields: true
    properties: { __proto__: { type: string }, crossplane: { type: string } }
  status: { x-kubernetes-preserve-unknown-fields: true }
`);
  const root = schemaOf(crdsOfXrd(xrd('v2', {}, authored))[0]);
  const { metadata, spec, status } = root.properties;
  expect(root).toMatchObject({ required: ['spec'], 'x-kubernetes-validations': [{ rule: 'root' }] });
  expect(Object.keys(root.properties)).toEqual(['apiVersion', 'kind', 'metadata', 'spec', 'status']);
  expect(metadata.properties.name).toEqual({ type: 'string', maxLength: 20 });
  expect(Object.keys(spec)).toEqual([
    'type',
    'properties',
    'required',
    'oneOf',
    'x-kubernetes-preserve-unknown-fields',
  ]);
  expect(Object.entries(spec.properties).map(([name, { type }]) => [name, type])).toEqual([
    ['__proto__', 'string'],
    ['crossplane', 'object'],
  ]);
  expect(Object.keys(status)).toEqual(['type', 'properties']);
});

test('only a version that says so is not served', () => {
  const versions = [true, false, undefined].map((served) => ({
    name: 'v1',
    served,
    schema: { openAPIV3Schema: {} },
  }));
  expect(crdsOfXrd(xrd('v1', { versions }))[0].spec.versions.map(({ served }) => served)).toEqual([
    true,
    false,
    true,
  ]);
});

test.each([
  ['v2', CLAIM, 'spec.claimNames'],
  ['v1', { claimNames: { kind: 'XApp', plural: 'apps' } }, 'spec.claimNames.kind'],
  ['v1', { scope: 'Global' }, 'spec.scope'],
  ['v1', { names: 'xapps' }, 'spec.names.kind'],
  ['v1', { versions: {} }, 'spec.versions'],
  ['v1', { versions: [{ name: 'v1' }] }, 'spec.versions.0.schema.openAPIV3Schema'],
])('a %s XRD with %j is refused at %s', (version, spec, field) => {
  const path = field.split('.').map((key) => (key === '0' ? 0 : key));
  expect(() => crdsOfXrd(xrd(version, spec))).toThrow(expect.objectContaining({ path }));
});

test("pipeline inputs are found in Crossplane's kinds only", () => {
  const input = { apiVersion: 'fn.example.org/v1', kind: 'Input' };
  const spec = { pipeline: [{ step: 'a' }, null, { step: 'b', input }] };
  expect(pipelineInputs({ apiVersion: 'apiextensions.crossplane.io/v1', kind: 'Composition', spec })).toEqual(
    [{ input, path: ['spec', 'pipeline', 2, 'input'] }],
  );
  const cron = {
    apiVersion: 'ops.crossplane.io/v1alpha1',
    kind: 'CronOperation',
    spec: { operationTemplate: { spec } },
  };
  expect(pipelineInputs(cron)).toHaveLength(1);
  expect(pipelineInputs({ apiVersion: 'example.org/v1', kind: 'Composition', spec })).toEqual([]);
});

test("other groups have none of Crossplane's kinds", () => {
  expect(['apps', 'constructor', 'aws.crossplane.io'].flatMap((group) => crossplaneCrds(group))).toEqual([]);
});
