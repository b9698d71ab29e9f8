import { schema as s } from '@krm-fleet/runtime';
import { defineGenerator } from '../define.ts';

const crdOf = (naming, fieldsByVersion = { v1: {} }) => {
  const versions = Object.entries(fieldsByVersion).map(([name, fields]) => [name, { fields }]);
  return defineGenerator({
    group: 'a.example',
    kind: 'Cache',
    ...naming,
    versions: Object.fromEntries(versions),
  }).crd();
};

test.each([
  [{ kind: 'Policy' }, 'policies'],
  [{ kind: 'Ingress' }, 'ingresses'],
  [{ kind: 'Gateway' }, 'gateways'],
  [{ kind: 'Redis' }, 'redises'],
  [{ kind: 'Mailbox' }, 'mailboxes'],
  [{ kind: 'Redis', plural: 'redis' }, 'redis'],
])('the plural of %j is %s', (naming, plural) => {
  expect(crdOf(naming)).toMatchObject({
    metadata: { name: `${plural}.a.example` },
    spec: { names: { plural } },
  });
});

test.each([
  [{ group: 'platform' }, undefined, 'group "platform" must be a domain of your own'],
  [{ group: 'apps.k8s.io' }, undefined, 'must be a domain of your own'],
  [{ kind: 'My_App' }, undefined, 'kind "My_App" must be'],
  [{ kind: 'A'.repeat(60) }, undefined, 'at most 59'],
  [{ plural: 'Caches' }, undefined, 'plural "Caches" must be'],
  [{}, { 'v1.0': {} }, 'version "v1.0" must be'],
  [
    {},
    { v1: { a: s.list('', s.object('', { b: s.withDefault(s.integer('', { minimum: 1 }), 0) })) } },
    'the default of v1 a[].b breaks its own schema: must be at least 1',
  ],
  [
    {},
    { v1: { a: s.list('', s.string('')) }, v2: { a: s.list('', s.object('', {})) } },
    'a[] is a string in v1 but an object in v2',
  ],
])('a CRD that cannot work is refused, case %#', (naming, versions, message) => {
  expect(() => crdOf(naming, versions)).toThrow(message);
});

test('only a default that all versions share is in the CRD', () => {
  const size = (value) => s.withDefault(s.integer(''), value);
  const { spec } = crdOf({}, { v1: { a: size(1), b: size(1) }, v2: { a: size(1), b: size(2), c: size(1) } });
  const defaults = spec.versions.map(({ schema }) =>
    ['a', 'b', 'c'].map((name) => schema.openAPIV3Schema.properties[name].default),
  );
  expect(defaults).toEqual([0, 1].map(() => [1, undefined, undefined]));
});

test.each([
  ['^(?:\\*\\.)?[a-z]{1,63}\\d\\S+$', true],
  ['^(?!kube-)', false],
  ['(a)\\1', false],
  ['\\u00e9', false],
  ['[^]', false],
  ['a{1001}', false],
  ['(a{100}){100}', false],
])('whether the pattern %s reaches the CRD: %s', (pattern, expected) => {
  const [{ schema }] = crdOf({}, { v1: { a: s.string('', { pattern }) } }).spec.versions;
  expect(schema.openAPIV3Schema.properties.a.pattern).toBe(expected ? pattern : undefined);
});
