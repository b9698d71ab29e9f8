import { clone, parseValues, setChild, valueAt } from '@krm-fleet/yaml';
import { Validator } from './index.ts';
import { crdWith } from './testing/seeds.ts';

const faultsOf = (resource) => new Validator([]).validate(resource).faults;
const linesOf = (resource) => faultsOf(resource).map(({ field, message }) => `${field}: ${message}`);
const SCHEMA = ['spec', 'versions', 0, 'schema', 'openAPIV3Schema'];
const ruled = (schema, rule) => ({ ...schema, 'x-kubernetes-validations': [{ rule }] });

describe('a CRD', () => {
  const sized = { type: 'object', properties: { size: { type: 'integer' }, name: { type: 'string' } } };

  test.each([
    ['self.sise > 0', "compilation failed: undefined field 'sise'"],
    ["self.size == '1'", "found no matching overload for '_==_' applied to '(int, string)'"],
    ["self.name.matches('\\d')", '\\d is not an escape; double the backslash'],
    ['self.size', 'must evaluate to bool but got int'],
    ['self.name.contains(self.name)', 'estimated rule cost exceeds budget by factor of more than 100x'],
  ])('is refused at the rule %s', (rule, text) => {
    expect(faultsOf(crdWith({ spec: ruled(sized, rule) }))).toMatchObject([
      {
        type: 'cel',
        path: [...SCHEMA, 'properties', 'spec', 'x-kubernetes-validations', 0, 'rule'],
        message: expect.stringContaining(text),
      },
    ]);
  });

  test('that has passed is still checked after any change, even one in place', () => {
    const crd = crdWith({ spec: ruled(clone(sized), 'self.size > 0') });
    expect([crd, crd, clone(crd)].map(faultsOf)).toEqual([[], [], []]);
    const rescoped = clone(crd);
    setChild(rescoped.spec, 'scope', 'Global');
    expect(linesOf(rescoped)).toEqual([expect.stringMatching(/^spec.scope/)]);
    setChild(valueAt(crd, [...SCHEMA, 'properties', 'spec', 'properties', 'size']), 'type', 'string');
    expect([crd, crd].map((each) => faultsOf(each).length)).toEqual([1, 1]);
  });
});

describe('an XRD', () => {
  const xrdWith = (spec, more = '') =>
    parseValues(`
apiVersion: apiextensions.crossplane.io/v1
kind: CompositeResourceDefinition
metadata: { name: xbuckets.example.com }
spec:
  group: example.com
  names: { kind: XBucket, plural: xbuckets }
  claimNames: { kind: Bucket, plural: buckets }
  versions:
    - name: v1
      served: true
      referenceable: true
      schema: { openAPIV3Schema: { type: object, ${more} properties: { spec: ${spec} } } }
`)[0];
  const AT = 'spec.versions[0].schema.openAPIV3Schema.properties[spec]';

  test.each([
    [
      '{ properties: { size: { type: integer, minimum: 1, default: 0 } } }',
      `${AT}.properties[size].default: `,
    ],
    ["{ properties: { name: { type: string, pattern: '(?!a)' } } }", `${AT}.properties[name].pattern: `],
    ['{ properties: { tags: { type: array } } }', `${AT}.properties[tags].items: `],
    ['{ x-kubernetes-validations: [{ rule: has(self.size) }] }', `${AT}.x-kubernetes-validations[0].rule: `],
  ])('with the spec %s has one fault, although it gives two CRDs', (spec, start) => {
    expect(linesOf(xrdWith(spec))).toEqual([expect.stringContaining(start)]);
  });

  test('may read the fields that Crossplane adds, and hold what Crossplane drops', () => {
    const spec =
      '{ x-kubernetes-validations: [{ rule: has(self.compositionRef) }], properties: { a: { type: string, note: b } } }';
    expect(linesOf(xrdWith(spec, 'anyOf: [{ type: object }],'))).toEqual([]);
  });

  test('needs a referenceable version, and names that a CRD may have', () => {
    const xrd = xrdWith('{}');
    xrd.spec.versions[0].referenceable = false;
    xrd.spec.claimNames.plural = 'my_buckets';
    expect(faultsOf(xrd).map(({ field }) => field)).toEqual(['spec.claimNames.plural', 'spec.versions']);
  });
});
