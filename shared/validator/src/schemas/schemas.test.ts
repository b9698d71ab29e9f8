import { Validator } from '../index.ts';

const resource = (apiVersion, kind, more?) => ({ apiVersion, kind, metadata: { name: 'a' }, ...more });
const fieldsOf = (validator, value) => validator.validate(value).faults.map(({ field }) => field);
const counts = { type: 'object', properties: { replicas: { type: 'integer' } } };
const XRD = resource('apiextensions.crossplane.io/v2', 'CompositeResourceDefinition', {
  spec: {
    group: 'x.io',
    names: { kind: 'Bucket', plural: 'buckets' },
    versions: [
      {
        name: 'v1',
        subresources: {
          scale: { specReplicasPath: '.spec.replicas', statusReplicasPath: '.status.replicas' },
        },
        schema: { openAPIV3Schema: { properties: { spec: counts, status: counts } } },
      },
    ],
  },
});
const validator = new Validator([XRD]);

test.each([
  ['x.io/v1', 'Bukcet', 'invalid'],
  ['x.io/v1', 'Buckets', 'invalid'],
  ['x.io/v1', 'bucket', 'invalid'],
  ['x.io/v1', 'XBucket', 'missingSchema'],
  ['x.io/v1', 'BucketACL', 'missingSchema'],
  ['y.io/v1', 'Bukcet', 'missingSchema'],
  ['pkg.crossplane.io/v1', 'Provder', 'invalid'],
  ['resource.k8s.io/v2alpha1', 'ResourceClaim', 'missingSchema'],
  ['storage.k8s.io/v1', 'VolumeGroup', 'missingSchema'],
  ['storage.k8s.io/v1', 'StorageClas', 'invalid'],
  ['networking.k8s.io/v1beta1', 'Ingress', 'invalid'],
  ['apps/v2', 'Deployment', 'invalid'],
])('%s %s is %s', (apiVersion, kind, status) =>
  expect(validator.validate(resource(apiVersion, kind)).status).toBe(status),
);

test("a composite's status and scale are checked", () => {
  const bucket = (more) => resource('x.io/v1', 'Bucket', { spec: {}, ...more });
  expect(fieldsOf(validator, bucket({ status: { replicas: 1 } }))).toEqual([]);
  expect(fieldsOf(validator, bucket({ status: { phase: 'Up' } }))).toEqual(['status.phase']);
  expect(fieldsOf(validator, bucket({ spec: { replicas: -1 } }))).toEqual(['.spec.replicas']);
});

test("Crossplane's kinds have the fields and rules of its CRDs", () => {
  const spec = { package: 'a/b:v1', commonAnnotations: { a: 'b' }, controllerConfigRef: { name: 'c' } };
  expect(fieldsOf(validator, resource('pkg.crossplane.io/v1', 'Provider', { spec }))).toEqual([]);
  const usage = (resourceRef) =>
    resource('protection.crossplane.io/v1beta1', 'Usage', { spec: { reason: 'r', of: { resourceRef } } });
  expect(fieldsOf(validator, usage({ name: 'a' }))).toEqual([]);
  expect(fieldsOf(validator, usage({ name: 'a', namespace: 'b' }))).toEqual(['spec']);
});

test("an OpenAPI document's built-in kinds stand in for ours", () => {
  const text = { type: 'string' };
  const schemaOf = (kind) => ({
    'x-kubernetes-group-version-kind': [{ group: '', version: 'v1', kind }],
    properties: {
      apiVersion: text,
      kind: text,
      metadata: { $ref: '#/components/schemas/meta' },
      novel: text,
    },
  });
  const schemas = {
    'io.k8s.api.core.v1.ConfigMap': schemaOf('ConfigMap'),
    'io.k8s.api.core.v1.Novelty': schemaOf('Novelty'),
    meta: { properties: { name: text } },
  };
  const newer = new Validator([], { openApi: [{ paths: { '/api/v1/': {} }, components: { schemas } }] });
  expect(fieldsOf(newer, resource('v1', 'ConfigMap', { novel: 'a', immutable: true }))).toEqual([
    'immutable',
  ]);
  expect(fieldsOf(newer, resource('v1', 'ConfigMap', { metadata: { name: 'A' } }))).toEqual([
    'metadata.name',
  ]);
  expect(fieldsOf(newer, resource('v1', 'Novelty', { novel: 1 }))).toEqual(['novel']);
  expect(newer.validate(resource('v1', 'Secret')).status).toBe('invalid');
  expect(newer.validate(resource('rbac.authorization.k8s.io/v1', 'Role')).status).toBe('valid');
  // The document of apps/v1 holds a kind of v1, too.
  const partial = new Validator([], {
    openApi: [{ paths: { '/apis/apps/v1/': {} }, components: { schemas } }],
  });
  expect(partial.validate(resource('v1', 'Secret')).status).toBe('valid');
});

test('a custom kind of an OpenAPI 2 document is closed, but may rely on defaults, and its status is dropped', () => {
  const spec = { ...counts, required: ['replicas'] };
  const kinds = [{ group: 'y.io', version: 'v1', kind: 'Pool' }];
  const pool = {
    type: 'object',
    properties: { spec, status: counts },
    'x-kubernetes-group-version-kind': kinds,
  };
  const published = new Validator([], { openApi: [{ definitions: { 'io.y.v1.Pool': pool } }] });
  const more = { spec: { replica: 1 }, status: { replicas: 'many' } };
  expect(fieldsOf(published, resource('y.io/v1', 'Pool', more))).toEqual(['spec.replica']);
});
