import { describeId, nameOf } from '@krm-fleet/kubernetes';
import { clone, parseValues, setChild, valueAt } from '@krm-fleet/yaml';
import { Validator } from './index.ts';
import { readFolder, seedCrds } from './testing/seeds.ts';

const seeds = readFolder('seeds');
const validator = new Validator(seedCrds());
const faultsOf = (resource, judge = validator) =>
  judge.validate(resource).faults.map(({ field, message }) => `${field}: ${message}`);
const parse = (text) => parseValues(text)[0];

function crdWith(spec, kind = 'Thing') {
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec } } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    spec: { group: 'example.com', names: { kind }, versions: [{ name: 'v1', served: true, schema }] },
  };
}
const thing = (spec) =>
  parse(`{apiVersion: example.com/v1, kind: Thing, metadata: {name: a}, spec: ${spec}}`);

test('every seed is valid', () => {
  expect(seeds.flatMap((seed) => faultsOf(seed))).toEqual([]);
});

// The fields are those that kube-apiserver 1.34.3 names.
test.each([
  ['Pod/containers', 'spec.containers.0.name', 'setup', 'spec.initContainers[0].name: Duplicate value'],
  [
    'Pod/containers',
    'spec.containers.0.livenessProbe.exec',
    { command: ['a'] },
    'spec.containers[0].livenessProbe.httpGet: Forbidden',
  ],
  ['Pod/containers', 'spec.containers.0.envFrom.0', {}, 'spec.containers[0].envFrom: Invalid value'],
  [
    'Pod/containers',
    'spec.containers.0.env.0.value',
    80,
    'spec.containers.env.value: Invalid value: 80: spec.containers[0].env[0].value must be a string',
  ],
  [
    'Pod/containers',
    'spec.containers.0.resources.requests.memory',
    '1.1G',
    'spec.containers[0].resources.requests: Invalid value',
  ],
  ['Deployment/web', 'spec.template.metadata.labels.tier', 'a b', 'spec.template.labels: Invalid value'],
  ['Deployment/web', 'spec.strategy.type', 'Recreate', 'spec.strategy.rollingUpdate: Forbidden'],
  ['CronJob/nightly', 'spec.schedule', '0 0 * * 7', 'spec.schedule: Invalid value'],
  ['CronJob/nightly', 'spec.timeZone', 'Europe/Atlantis', 'spec.timeZone: Invalid value'],
  ['Service/balanced', 'spec.ports.1.name', null, 'spec.ports[1].name: Required value'],
  ['Ingress/web', 'spec.rules.0.host', '10.0.0.1', 'spec.rules[0].host: Invalid value'],
  [
    'NetworkPolicy/web',
    'spec.egress.0.to.0.ipBlock.except.0',
    '11.0.0.0/16',
    'spec.egress[0].to[0].ipBlock.except[0]: Invalid value',
  ],
  ['Secret/tls', 'stringData', null, 'data[tls.key]: Required value'],
  ['ClusterRoleBinding/monitors', 'subjects.0.namespace', null, 'subjects[0].namespace: Required value'],
  ['HorizontalPodAutoscaler/web', 'spec.maxReplicas', 1, 'spec.maxReplicas: Invalid value'],
])('%s with a wrong %s', (id, dotted, value, expected) => {
  const resource = clone(seeds.find((seed) => describeId({ kind: seed.kind, name: nameOf(seed) }) === id));
  const path = dotted.split('.').map((key) => (/^\d/.test(key) ? Number(key) : key));
  setChild(valueAt(resource, path.slice(0, -1)), path.at(-1), value);
  expect(faultsOf(resource)).toEqual([expect.stringContaining(expected)]);
});

test.each([
  ['extensions/v1beta1', 'Ingress', 'was removed for Ingress in Kubernetes 1.22; use networking.k8s.io/v1'],
  ['autoscaling/v2beta2', 'HorizontalPodAutoscaler', 'Kubernetes 1.26; use autoscaling/v2'],
  ['policy/v1beta1', 'PodSecurityPolicy', 'use Pod Security Admission'],
  ['v1', 'Deployment', 'does not serve Deployment; use apps/v1'],
  ['apps/v1', 'Deploymnt', 'did you mean "Deployment"?'],
  ['corpus.example.com/v1alpha1', 'Kiln', 'use corpus.example.com/v1beta1 or corpus.example.com/v1'],
])('%s %s is not served', (apiVersion, kind, message) => {
  expect(faultsOf({ apiVersion, kind })).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['serving.knative.dev/v1', 'Service'],
  ['constructor', 'toString'],
])('%s %s has no schema', (apiVersion, kind) => {
  expect(validator.validate({ apiVersion, kind })).toEqual({ status: 'missingSchema', faults: [] });
});

test.each([
  'data: {key: hunter2!}',
  'data: hunter2',
  'data: [hunter2]',
  'stringData: {key: 2222222, other: [hunter2]}',
  'stringData: {bad key: hunter2}',
  'type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: hunter2}',
])("a Secret's data is not shown: %s", (fields) => {
  const verdict = validator.validate(parse(`{apiVersion: v1, kind: Secret, metadata: {name: a}, ${fields}}`));
  expect(verdict.status).toBe('invalid');
  expect(JSON.stringify(verdict)).not.toMatch(/hunter2|2222222/);
});

test('the later of two definitions wins', () => {
  const [text, number] = [crdWith({ type: 'string' }), crdWith({ type: 'integer' })];
  expect(new Validator([text, number]).validate(thing('1')).status).toBe('valid');
  expect(new Validator([number, text]).validate(thing('1')).status).toBe('invalid');
});

test('the schema of an unused CRD is never read', () => {
  const unused = crdWith({}, 'Other');
  Object.defineProperty(unused.spec, 'versions', { get: () => expect('versions').toBe('unread') });
  expect(new Validator([unused, crdWith({ type: 'integer' })]).validate(thing('1')).status).toBe('valid');
});

test('keys are only keys', () => {
  const schema = parse('{type: object, required: [toString], properties: {__proto__: {type: integer}}}');
  expect(faultsOf(thing('{__proto__: a, constructor: 1}'), new Validator([crdWith(schema)]))).toEqual([
    expect.stringContaining('spec.constructor: Invalid value: "constructor": unknown field'),
    'spec.toString: Required value',
    expect.stringContaining('spec.__proto__ in body must be of type integer'),
  ]);
});

test('64-bit integers are compared exactly', () => {
  const judge = new Validator([crdWith({ type: 'integer', maximum: 2 ** 53 })]);
  expect(['9007199254740992', '9007199254740993'].map((spec) => judge.validate(thing(spec)).status)).toEqual([
    'valid',
    'invalid',
  ]);
});

test('a pattern that is not RE2 is reported', () => {
  const judge = new Validator([crdWith({ type: 'string', pattern: '(?=a)' })]);
  expect(faultsOf(thing('a'), judge)).toEqual([expect.stringContaining('is not a valid RE2 pattern')]);
});

test('rules run after a broken limit, but not after a missing field', () => {
  const schema = {
    type: 'object',
    required: ['a'],
    properties: { a: { type: 'integer', minimum: 1 } },
    'x-kubernetes-validations': [{ rule: 'self.a > 5' }],
  };
  const typesOf = (spec) =>
    new Validator([crdWith(schema)]).validate(thing(spec)).faults.map(({ type }) => type);
  expect([typesOf('{a: 0}'), typesOf('{}')]).toEqual([['schema', 'cel'], ['schema']]);
});

// Each is what kube-apiserver 1.34.3 does, and not what JSON Schema would.
test.each([
  [{ type: 'integer', format: 'int32' }, '2147483648', 'valid'],
  [{ type: 'number', multipleOf: 0.1 }, '0.7', 'valid'],
  [{ type: 'number', multipleOf: 0.1 }, '1', 'invalid'],
  [{ type: 'number', enum: [1, 2.5] }, '1.5', 'valid'],
  [{ type: 'string', format: 'ipv4' }, '"010.0.0.1"', 'valid'],
  [{ type: 'string', format: 'duration' }, 'P1D', 'valid'],
])('the schema %j finds %s %s', (schema, spec, status) => {
  expect(new Validator([crdWith(schema)]).validate(thing(spec)).status).toBe(status);
});
