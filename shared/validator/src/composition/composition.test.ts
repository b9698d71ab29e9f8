import { formatPath, parseValues } from '@krm-fleet/yaml';
import { Validator } from '../validator.ts';

const definitions = parseValues(`
apiVersion: apiextensions.crossplane.io/v1
kind: CompositeResourceDefinition
metadata: {name: xshops.a.io}
spec:
  group: a.io
  names: {kind: XShop, plural: xshops}
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        properties:
          spec:
            properties:
              region: {type: string}
              size: {type: integer}
              zones: {type: array, items: {type: string}}
              extra: {type: object, x-kubernetes-preserve-unknown-fields: true}
          status: {properties: {id: {type: string}}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: disks.b.io}
spec:
  group: b.io
  names: {kind: Disk, plural: disks}
  versions:
  - name: v1
    served: true
    schema:
      openAPIV3Schema:
        type: object
        required: [spec]
        properties:
          spec:
            type: object
            x-kubernetes-validations:
            - {rule: has(self.forProvider.tier), message: spec.forProvider.tier is a required parameter}
            properties:
              forProvider:
                type: object
                required: [region]
                properties:
                  region: {type: string, pattern: '^eu-'}
                  tier: {type: string, enum: [hot, cold]}
                  size: {type: integer}
                  tags: {type: array, items: {type: object, properties: {value: {type: string}}}}
          status: {type: object, properties: {id: {type: string}}}
`);
const validator = new Validator(definitions);

const disk = (forProvider) => ({ apiVersion: 'b.io/v1', kind: 'Disk', spec: { forProvider } });
const patch = (from, to, ...transforms) => ({ fromFieldPath: from, toFieldPath: to, transforms });
const [REGION, TIER, SIZE] = ['region', 'tier', 'size'].map((key) => `spec.forProvider.${key}`);
const step = (name, ...resources) => ({
  step: name,
  functionRef: { name: 'patch' },
  input: { apiVersion: 'pt.fn.crossplane.io/v1beta1', kind: 'Resources', resources },
});

function faultsOf(spec, judge = validator) {
  const { faults } = judge.validate({
    apiVersion: 'apiextensions.crossplane.io/v1',
    kind: 'Composition',
    metadata: { name: 'shop' },
    spec: { compositeTypeRef: { apiVersion: 'a.io/v1', kind: 'XShop' }, ...spec },
  });
  return faults.map(({ path, message }) => `${formatPath(path)}: ${message}`);
}

const ofTemplate = (base, ...patches) => faultsOf({ resources: [{ base, patches }] });
const ofPatch = (one) => ofTemplate(disk({ region: 'eu-1', tier: 'hot' }), one);
const one = (text) => [expect.stringContaining(text)];

test.each([
  patch('metadata.labels[crossplane.io/claim-name]', 'metadata.annotations[a.io/b]'),
  patch('spec.claimRef.namespace', 'spec.forProvider.tags[*].value'),
  patch('spec.extra.any[0].thing', SIZE),
  patch('spec.zones[1]', REGION),
  patch('spec.region', SIZE, { type: 'map', map: { a: 1 } }),
  patch('spec.size', REGION, { type: 'convert', convert: { toType: 'string' } }),
  { type: 'ToCompositeFieldPath', fromFieldPath: 'status.id' },
  { type: 'FromEnvironmentFieldPath', ...patch('anything', SIZE) },
])('accepts $fromFieldPath to $toFieldPath', (each) => {
  expect(ofPatch(each)).toEqual([]);
});

test.each([
  [patch('spec.regoin', REGION), 'in XShop, spec has no field "regoin"; did you mean "region"?'],
  [{ fromFieldPath: 'spec.region' }, 'did you mean "spec.forProvider.region"?'],
  [patch('spec.zones.first', REGION), 'spec.zones is of type array'],
  [patch('spec.region', 'metadata.lables.a'), 'did you mean "labels"?'],
  [patch('spec.size', REGION), 'takes string, but gets integer'],
  [patch('spec.zones', 'spec.forProvider.tags'), 'takes array of object, but gets array of string'],
  [patch('spec.region', SIZE, { type: 'map', map: { a: 1, b: 'two' } }), 'takes integer, but gets string'],
  [patch('spec.region', SIZE, { type: 'math', math: { multiply: 2 } }), 'this transform takes number'],
  [patch('spec.region', 'spec..size'), 'is not a field path'],
  [{ type: 'ToCompositeFieldPath', ...patch('status.id', 'status.ids') }, 'in XShop, status has no field'],
  [{ type: 'PatchSet', patchSetName: 'common' }, 'no patch set has this name'],
])('reports %j', (each, message) => {
  expect(ofPatch(each)).toEqual(one(message));
});

test('compositeTypeRef is judged only if its group is loaded', () => {
  const ofType = (apiVersion, kind) =>
    faultsOf({ compositeTypeRef: { apiVersion, kind }, pipeline: [step('a')] });
  expect(ofType('a.io/v1', 'XShops')).toEqual(one('did you mean "XShop"?'));
  expect(ofType('a.io/v2', 'XShop')).toEqual(one('has only v1'));
  expect(ofType('c.io/v1', 'XShops')).toEqual([]);
});

test('a base may lack, or hold a placeholder for, only what patches supply', () => {
  const [region, tier] = [patch('spec.region', REGION), patch('spec.region', TIER)];
  expect(ofTemplate({ apiVersion: 'b.io/v1', kind: 'Disk' }, region, tier)).toEqual([]);
  expect(ofTemplate(disk({ region: null, tier: 'patched' }), region, tier)).toEqual([]);
  expect(ofTemplate(disk({}), tier)).toEqual([
    'spec.resources[0].base.spec.forProvider.region: Required value',
  ]);
  expect(ofTemplate(disk({ sise: 1 }), region, tier)).toEqual(one('unknown field: "sise"'));
  expect(ofTemplate(disk({ size: 'big' }), region, tier)).toEqual(one('must be of type integer'));
  expect(ofTemplate(disk({ region: 'eu-1' }), patch('spec.size', SIZE))).toEqual(
    one('tier is a required parameter'),
  );
});

test('a later step may supply a field', () => {
  const first = step('first', { name: 'disk', base: disk({ tier: 'hot' }) });
  const ofSteps = (...rest) => faultsOf({ mode: 'Pipeline', pipeline: [first, ...rest] });
  expect(ofSteps()).toEqual(one('region: Required value'));
  expect(ofSteps(step('second', { name: 'disk', patches: [patch('spec.region', REGION)] }))).toEqual([]);
  expect(ofSteps({ step: 'second', functionRef: { name: 'function-kcl' } })).toEqual([]);
});

test('built-in kinds have schemas too', () => {
  const service = { apiVersion: 'v1', kind: 'Service', spec: { ports: [{ name: 'web' }] } };
  expect(ofTemplate(service, patch('spec.size', 'spec.ports[0].port'))).toEqual([]);
  expect(ofTemplate(service, patch('spec.region', 'spec.ports[0].port'))).toEqual(one('takes integer'));
});

test('in mode Resources, a patch set needs to fit only one of its templates', () => {
  const patchSets = [{ name: 'common', patches: [patch('spec.region', REGION)] }];
  const patches = [{ type: 'PatchSet', patchSetName: 'common' }];
  const settings = { name: 'a', base: { apiVersion: 'v1', kind: 'ConfigMap' }, patches };
  const resources = [settings, { name: 'b', base: disk({ tier: 'hot' }), patches }];
  expect(faultsOf({ patchSets, resources })).toEqual([]);
  expect(faultsOf({ patchSets, resources: [settings] })).toEqual(one('in ConfigMap, it has no field "spec"'));
  const compose = step('compose', ...resources);
  const pipeline = [{ ...compose, input: { ...compose.input, patchSets } }];
  expect(faultsOf({ mode: 'Pipeline', pipeline })).toEqual(one('in ConfigMap'));
});

test('of rival XRDs for one kind, a Composition needs to fit one', () => {
  const rival = JSON.parse(JSON.stringify(definitions[0]).replace('"region"', '"location"'));
  const both = new Validator([...definitions, rival]);
  const from = (field) =>
    faultsOf({ resources: [{ base: disk({ tier: 'hot' }), patches: [patch(field, REGION)] }] }, both);
  expect([from('spec.region'), from('spec.location')]).toEqual([[], []]);
  expect(from('spec.place')).toEqual(one('has no field "place"'));
});
