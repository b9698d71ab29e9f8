import { exec, executable, folderWith } from '@krm-fleet/testing';
import { parseValues } from '@krm-fleet/yaml';

const XRD = `apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata: { name: apps.example.org }
spec:
  group: example.org
  names: { kind: App, plural: apps }
  versions:
    - name: v1
      served: true
      referenceable: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                replicas:
                  type: integer
                  x-kubernetes-validations: [{ rule: self < 10, message: too many }]
`;
const app = (name, spec) =>
  `apiVersion: example.org/v1\nkind: App\nmetadata: { name: ${name}, namespace: shop }\nspec:\n  ${spec}\n`;
const UNKNOWN = 'apiVersion: other.org/v1\nkind: Thing\nmetadata: { name: t }\n';
const FILES = {
  'xrd.yaml': XRD,
  'apps/a.yaml': app('good', 'crossplane: { compositionRef: { name: small } }'),
  'apps/b/c.yml': `${app('typo', 'replica: 1')}---\n${app('big', 'replicas: 12')}`,
  'apps/values.yaml': 'replicas: 1\n',
  'unknown.yaml': UNKNOWN,
};

function validate(args, { files = FILES, input = '' } = {}) {
  const cwd = folderWith(files);
  return exec(executable('krm-fleet'), ['validate', ...args], {
    cwd,
    input,
    env: { PATH: process.env.PATH, HOME: cwd },
  });
}

test("text has Crossplane's lines, and below each fault its place", () => {
  const result = validate(['xrd.yaml', 'apps,unknown.yaml']);
  // How a rule's fault shows the value is the validator's affair.
  expect({ ...result, stdout: result.stdout.replace(/\S+ (?=too many)/, '') }).toEqual({
    status: 1,
    stdout: `[✓] example.org/v1, Kind=App, good validated successfully
[x] schema validation error example.org/v1, Kind=App, typo : spec.replica: Invalid value: "replica": unknown field: "replica"
    at apps/b/c.yml:5
        5 |   replica: 1
[x] CEL validation error example.org/v1, Kind=App, big : spec.replicas: Invalid value: too many
    at apps/b/c.yml:11
       11 |   replicas: 12
[!] could not find CRD/XRD for: other.org/v1, Kind=Thing
Total 4 resources: 1 missing schemas, 1 success cases, 2 failure cases
`,
    stderr: 'error: could not validate all resources\n',
  });
});

test("JSON and YAML have Crossplane's fields, and places", () => {
  const report = JSON.parse(validate(['xrd.yaml', 'apps,unknown.yaml', '-o', 'json']).stdout);
  expect(report.summary).toEqual({ total: 4, valid: 1, invalid: 2, missingSchemas: 1 });
  expect(report.resources.map(({ status }) => status)).toEqual([
    'valid',
    'invalid',
    'invalid',
    'missingSchema',
  ]);
  expect(report.resources[1]).toMatchObject({
    apiVersion: 'example.org/v1',
    kind: 'App',
    name: 'typo',
    namespace: 'shop',
    line: 1,
  });
  expect(report.resources[1].errors).toEqual([
    {
      type: 'unknownField',
      field: 'spec.replica',
      message: 'spec.replica: Invalid value: "replica": unknown field: "replica"',
      value: 'replica',
      file: 'apps/b/c.yml',
      line: 5,
      column: 3,
    },
  ]);
  expect(parseValues(validate(['xrd.yaml', 'apps,unknown.yaml', '--output=yaml']).stdout)).toEqual([report]);
});

test.each([
  ['github', '::error file=apps/b/c.yml,line=5'],
  ['junit', 'file="apps/b/c.yml" line="5"'],
  ['sarif', '"startLine": 5'],
])('%s reports a fault, and a broken file, with the place', (format, place) => {
  expect(validate(['xrd.yaml', 'apps', '-o', format])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(place),
  });
  const files = { 'apps/b/c.yml': app('a', 'x: "open') };
  expect(validate(['apps', '-o', format], { files })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(place),
  });
});

test('a missing schema fails only on request', () => {
  expect(validate(['unknown.yaml']).status).toBe(0);
  expect(validate(['unknown.yaml', '--error-on-missing-schemas'])).toMatchObject({
    status: 1,
    stderr: 'error: could not validate all resources, schema(s) missing\n',
  });
});

test('definitions among the resources are used and checked, and their packages are not fetched', () => {
  const provider =
    'apiVersion: pkg.crossplane.io/v1\nkind: Provider\nmetadata: { name: p }\nspec: { package: "127.0.0.1/NOT A NAME" }\n';
  expect(validate(['xrd.yaml,-,apps/a.yaml', '--skip-success-results'], { input: provider })).toEqual({
    status: 0,
    stdout: 'Total 3 resources: 0 missing schemas, 3 success cases, 0 failure cases\n',
    stderr: '',
  });
});

test.each([
  [
    'apiextensions.crossplane.io/v1',
    'Composition',
    'resources: [{ base: { apiVersion: a.io/v1, kind: X }, patches: [{ toFieldPath: a }] }]',
    '',
  ],
  ['apiextensions.crossplane.io/v1', 'Composition', 'pipeline: [{ step: a, functionRef: { name: f } }]', ''],
  ['apiextensions.crossplane.io/v1', 'Composition', 'mode: Pipeline', 'pipeline steps is required'],
  [
    'apiextensions.crossplane.io/v1',
    'Composition',
    'pipeline: [{ step: a }]',
    'spec.pipeline[0].functionRef: Required value',
  ],
  [
    'protection.crossplane.io/v1beta1',
    'Usage',
    'of: { resourceRef: { name: a, namespace: b } }',
    'must be specified',
  ],
  [
    'pkg.crossplane.io/v1beta1',
    'DeploymentRuntimeConfig',
    'deploymentTemplate: { spec: { template: {} } }',
    'selector: Required value',
  ],
])("Crossplane's own %s %s, case %#, is checked with no download", (apiVersion, kind, fields, fault) => {
  const typeRef =
    kind === 'Composition' ? ', compositeTypeRef: { apiVersion: example.org/v1, kind: App }' : '';
  const input = `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: { name: a }\nspec: { ${fields}${typeRef} }\n`;
  expect(validate(['-'], { input })).toMatchObject({
    status: fault ? 1 : 0,
    stdout: expect.stringContaining(fault || '1 success cases'),
  });
});

test.each(['text', 'json', 'yaml', 'sarif', 'junit', 'github'])(
  "%s never shows a Secret's data",
  (format) => {
    const input =
      'apiVersion: v1\nkind: Secret\nmetadata: { name: s }\ndata: { a: hunter2! }\n---\napiVersion: v1\nkind: Secret\nmetadata: { name: t }\nstringData:\n  pin: 7654321\n';
    const { status, stdout, stderr } = validate(['-', '-o', format], { input });
    expect(status).toBe(1);
    expect(stdout + stderr).not.toMatch(/hunter2|7654321/);
  },
);

test('a name cannot forge a line', () => {
  const { stdout } = validate(['xrd.yaml', '-'], { input: app('"a\\n[✓] forged"', 'replicas: 1') });
  expect(stdout).not.toMatch(/^\[✓\]/m);
});

test('a malformed XRD is reported at its line', () => {
  const files = { ...FILES, 'xrd.yaml': `${XRD}  claimNames: { kind: Claim, plural: claims }\n` };
  const { status, stderr } = validate(['xrd.yaml', 'apps'], { files });
  expect(status).toBe(1);
  expect(stderr).toContain(
    'error: xrd.yaml:21: CompositeResourceDefinition/apps.example.org: spec.claimNames: an XRD of scope Namespaced',
  );
});

test('an empty input passes, as in Crossplane, but not in silence', () => {
  expect(validate(['-'])).toMatchObject({ status: 0, stderr: 'warning: found no resources to validate\n' });
});

test.each([
  [[], 2, 'name the resources'],
  [['-', 'apps,-'], 2, 'cannot use stdin for both'],
  [['xrd.yaml', ''], 2, 'an argument is empty'],
  [['apps', '-o', 'xml'], 2, 'xml'],
  [['apps', '--context', 'prod'], 2, 'need --from-cluster'],
  [['absent.yaml', 'apps'], 1, 'absent.yaml: cannot be read: no such file'],
  [['apps/values.yaml'], 1, 'apps/values.yaml:1: this is not a Kubernetes resource'],
])('%j ends with %i', (args, status, reason) => {
  expect(validate(args)).toEqual({ status, stdout: '', stderr: expect.stringContaining(reason) });
});
