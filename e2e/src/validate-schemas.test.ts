import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { executable, folderWith } from '@krm-fleet/testing';

const json = JSON.stringify;
const widget = (spec, more) =>
  json({ apiVersion: 'toys.example.org/v1', kind: 'Widget', metadata: { name: 'w' }, spec, ...more });
const SCHEMA = json({
  $schema: 'http://json-schema.org/draft-04/schema#',
  additionalProperties: false,
  properties: {
    spec: {
      additionalProperties: false,
      required: ['size', 'mode'],
      properties: {
        size: { $ref: '#/definitions/size' },
        mode: { type: 'string', default: 'a' },
        note: { type: 'string' },
      },
    },
  },
  definitions: { size: { type: 'integer', minimum: 0, exclusiveMinimum: true } },
});
const FILES = {
  'app/kustomization.yaml': 'resources: [good.json, bad.json, other.json]\n',
  'app/good.json': widget({ size: 1, note: null }),
  'app/bad.json': widget({ size: 0, nte: 'x' }, { metadata: { name: 'bad' } }),
  'app/other.json': widget({}, { kind: 'Gadget' }),
  'crds/toys.example.org/widget_v1.json': SCHEMA,
  'flux/master-standalone-strict/widget-toys-v1.json': SCHEMA,
};
const CATALOG = '{{.Group}}/{{ .ResourceKind }}_{{.ResourceAPIVersion}}.json';
const SUMMARY = '1 missing schemas, 1 success cases, 1 failure cases';

const validate = (args, cwd = folderWith(FILES)) =>
  new Promise((resolve) =>
    execFile(
      executable('krm-fleet'),
      ['validate', ...args],
      { cwd, env: { PATH: process.env.PATH, HOME: cwd } },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );

test.each([`crds/${CATALOG}`, 'flux'])('schemas are found at %s', async (location) => {
  const { stdout } = await validate(['app', '--schema-location', 'default', '--schema-location', location]);
  expect(stdout).toContain('spec.size in body should be greater than 0');
  expect(stdout).toContain('unknown field: "nte"; did you mean "note"?');
  expect(stdout).toContain(SUMMARY);
});

test('schemas at a URL are fetched once, and a failure is no missing schema', async () => {
  const asked = [];
  let otherwise = 404;
  const server = createServer(({ url }, response) => {
    asked.push(url);
    response.writeHead(url.includes('widget') ? 200 : otherwise).end(SCHEMA);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const args = ['app', '--schema-location', `http://127.0.0.1:${server.address().port}/${CATALOG}?sesame`];
  const cwd = folderWith(FILES);
  try {
    expect((await validate(args, cwd)).stdout).toContain(SUMMARY);
    expect((await validate(args, cwd)).stdout).toContain(SUMMARY);
    expect(asked).toHaveLength(2);
    otherwise = 403;
    const { status, stderr } = await validate([...args, '--update-cache'], cwd);
    expect(status).toBe(1);
    expect(stderr).toContain('gadget_v1.json: the server answered 403');
  } finally {
    server.close();
  }
});

test('skipped kinds are neither checked nor missed', async () => {
  const args = ['app', '--error-on-missing-schemas', '--skip-kinds', 'Gadget,toys.example.org/v1/Widget'];
  expect((await validate([...args, '--schema-location', 'flux'])).status).toBe(0);
});

test('our own configs and ExampleApp are checked, and a newer kind names our release', async () => {
  const cwd = folderWith({
    'all.yaml': [
      '{apiVersion: fn.krm-fleet.dev/v1alpha1, kind: Pipeline, metadata: {name: good}, steps: []}',
      '{apiVersion: fn.krm-fleet.dev/v1alpha1, kind: Validate, metadata: {name: bad}, skipKind: []}',
      '{apiVersion: platform.example.com/v1alpha1, kind: ExampleApp, metadata: {name: app}, workloads: 1}',
      '{apiVersion: admissionregistration.k8s.io/v1, kind: MutatingAdmissionPolicy, metadata: {name: p}}',
    ].join('\n---\n'),
  });
  const { stdout } = await validate(['all.yaml'], cwd);
  expect(stdout).toContain('Kind=Validate, bad : skipKind:');
  expect(stdout).toContain('Kind=ExampleApp, app : workloads:');
  expect(stdout).toContain('Kubernetes 1.34');
  expect(stdout).toContain('1 missing schemas, 1 success cases, 2 failure cases');
});
