import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeResource, isLocalConfig, isPackageFile } from '@krm-fleet/kubernetes';
import {
  API_SERVER_PROGRAMS,
  REPOSITORY,
  describeWith,
  exec,
  executable,
  folderWith,
  output,
  useApiServer,
} from '@krm-fleet/testing';
import { defineGenerator, podsOf, schema as s } from '@krm-fleet/sdk';
import { parseValues, toYaml } from '@krm-fleet/yaml';

const FUNCTION = join(REPOSITORY, 'functions/example-app');
const pathOf = (example, file) => join(FUNCTION, 'examples', example, file);
const read = (example, file) => readFileSync(pathOf(example, file), 'utf8');
const byId = (resources) => Object.fromEntries(resources.map((item) => [describeResource(item), item]));

const overrideFiles = {
  'settings.yaml': read('overrides', 'settings.yaml'),
  'log-shipper.yaml': read('overrides', 'log-shipper.yaml'),
};
const expected = byId(parseValues(read('overrides', 'expected.yaml')));

/** The config of the overrides example, with these annotations. */
function configWith(annotations) {
  const [config] = parseValues(read('overrides', 'config.yaml'));
  config.metadata.annotations = annotations;
  return toYaml(config);
}

describeWith(API_SERVER_PROGRAMS, 'a real API server', () => {
  const server = useApiServer();
  const kubectl = (...args) => output('kubectl', ['--kubeconfig', server.kubeconfig, ...args]);
  const create = (input, ...flags) =>
    exec('kubectl', ['--kubeconfig', server.kubeconfig, 'create', ...flags, '-f', '-'], { input });
  const dryRun = (input) => create(input, '--dry-run=server');
  const expand = (input) => output(executable('example-app'), ['-'], { input });
  const ACCEPTED = { status: 0, stderr: '' };

  beforeAll(() => {
    kubectl('create', 'namespace', 'retail');
    kubectl('create', 'namespace', 'strict');
    kubectl(
      'label',
      'namespace',
      'strict',
      ...['enforce', 'warn'].map((mode) => `pod-security.kubernetes.io/${mode}=restricted`),
    );
    kubectl('create', 'serviceaccount', 'default', '--namespace', 'strict');
    expect(create(output(executable('example-app'), ['--crd']))).toMatchObject(ACCEPTED);
    kubectl('create', '-f', join(FUNCTION, 'src/fixtures/postgres-secret-request.crd.yaml'));
    kubectl('wait', '--for=condition=Established', 'crd', '--all');
  });

  test.each(['web-and-jobs', 'overrides', 'small-web-app'])(
    'accepts the config of %s, and what it expands to',
    (example) => {
      const resources = output(executable('example-app'), [pathOf(example, 'config.yaml')]);
      expect(dryRun(read(example, 'config.yaml'))).toMatchObject({ status: 0, stderr: '' });
      expect(dryRun(resources)).toMatchObject({ status: 0, stderr: '' });
    },
  );

  test.each([
    ['env: production', 'env: live', 'env: Unsupported value'],
    ['resources: medium', 'replicas: -1', 'replicas in body should be greater than or equal to 0'],
    ['resources: medium', 'size: medium', 'unknown field "workloads.jobWorkers[0].size"'],
    ['newsletters', 'receipts', 'queues[1]: Duplicate value'],
    ['name: storefront', 'name: Storefront', 'name in body should match'],
  ])('refuses, by the CRD, "%s" changed to "%s"', (good, bad, message) => {
    expect(dryRun(read('web-and-jobs', 'config.yaml').replace(good, bad)).stderr).toContain(message);
  });

  test.each([3000, 80])('admits the pods of v1beta1 where "restricted" is enforced, with port %d', (port) => {
    const config = read('small-web-app', 'config.yaml').replace('retail', 'strict').replace('3000', port);
    const pods = parseValues(expand(config))
      .flatMap(podsOf)
      .map(({ spec }, index) => ({
        apiVersion: 'v1',
        kind: 'Pod',
        metadata: { name: `p${index}`, namespace: 'strict' },
        spec,
      }));
    expect(pods).toHaveLength(3);
    expect(dryRun([expand(config), ...pods.map((pod) => toYaml(pod))].join('---\n'))).toMatchObject(ACCEPTED);
  });

  test('warns of those of v1alpha1 there', () => {
    const config = read('web-and-jobs', 'config.yaml').replace('retail', 'strict');
    expect(dryRun(expand(config)).stderr).toContain('would violate PodSecurity');
  });

  test.each([
    ['web-and-jobs', 'v1alpha1', 'v1beta1'],
    ['small-web-app', 'v1beta1', 'v1alpha1'],
  ])('keeps %s whole as %s, even after an update through %s', (example, version, other) => {
    const [config] = parseValues(read(example, 'config.yaml'));
    config.metadata = { name: example, namespace: 'default' };
    const nameIn = (api) => `exampleapps.${api}.platform.example.com/${example}`;
    expect(create(toYaml(config))).toMatchObject(ACCEPTED);
    kubectl('label', nameIn(other), 'team=shop');
    const stored = kubectl('get', nameIn(version), '--output=json');
    expect(JSON.parse(stored)).toMatchObject(config);
    expect(expand(stored)).toBe(expand(JSON.stringify(config)));
  });

  test('refuses a field of v1beta1 in v1alpha1', () => {
    const config = read('web-and-jobs', 'config.yaml').replace('resources: medium', 'args: [a]');
    expect(dryRun(config).stderr).toContain('"workloads.jobWorkers[0].args" must not validate');
  });

  test('accepts the CRD of any schema, and keeps what the schema allows', () => {
    const set = (items) => s.list('', items, { uniqueItems: true });
    const pair = s.object('', { a: s.text(''), b: s.withDefault(s.integer(''), 1), c: s.refused('no') });
    const samples = {
      objects: [set(pair), [{ a: 1.5 }, { a: true }]],
      lists: [set(set(s.choice('', ['x']))), [['x']]],
      texts: [set(s.text('', { minLength: 1 })), [1, 'a']],
      anything: [set(s.anyValue('')), [{ a: [{ b: 1 }] }, 2]],
      maps: [s.map('', s.map('', s.anyMap(''))), { a: { b: { c: { d: 1 } } } }],
      open: [
        s.object('', { kind: s.string(''), metadata: pair }, { open: true }),
        { kind: 'k', metadata: { a: 'a' }, more: {} },
      ],
      empty: [s.withDefault(s.object('', {}), {}), {}],
      nested: [s.withDefault(pair, { a: 'a' }), { a: 'b' }],
      files: [s.withDefault(s.list('', s.fileOr('', pair)), ['a.yaml']), ['b.yaml', { a: 'a' }]],
      either: [s.withDefault(s.oneOf('', s.boolean(''), pair), false), { a: 'a' }],
      lookahead: [s.string('', { pattern: '^(?!kube-)\\p{Letter}(a{100}){0,100}' }), 'é'],
      repeats: [s.string('', { pattern: '^(a{100}){0,100}' }), 'a'],
      target: [s.selector(''), { kind: 'Service' }],
      status: [s.cronSchedule(''), '@daily'],
    };
    const column = (index) =>
      Object.fromEntries(Object.entries(samples).map(([name, row]) => [name, row[index]]));
    const versions = { v1: { fields: column(0) }, v2: { fields: {} } };
    const crd = defineGenerator({ group: 'a.example', kind: 'Policy', versions }).crd();
    expect(create(toYaml(crd))).toMatchObject(ACCEPTED);
    kubectl('wait', '--for=condition=Established', 'crd/policies.a.example');
    const policy = { apiVersion: 'a.example/v1', kind: 'Policy', metadata: { name: 'p' }, ...column(1) };
    expect(create(JSON.stringify(policy))).toMatchObject(ACCEPTED);
    expect(JSON.parse(kubectl('get', 'policies.v1.a.example/p', '--output=json'))).toMatchObject(policy);
  });
});

describeWith(['kustomize'], 'kustomize', () => {
  const config = configWith({
    'config.kubernetes.io/function': `exec: {path: ${executable('example-app')}}`,
  });
  const build = (files) => {
    const folder = folderWith({ 'app.yaml': config, ...overrideFiles, ...files });
    return exec('kustomize', ['build', '--enable-alpha-plugins', '--enable-exec', folder]);
  };

  test.each(['generators', 'transformers'])('runs it from %s', (field) => {
    const { stdout, stderr } = build({ 'kustomization.yaml': `${field}: [app.yaml]` });
    expect([stderr, byId(parseValues(stdout))]).toEqual(['', expected]);
  });

  test('updates what an earlier run generated', () => {
    const { stdout, stderr } = build({
      'kustomization.yaml': 'resources: [old.yaml]\ntransformers: [app.yaml]',
      'old.yaml': read('overrides', 'expected.yaml').replace('replicas: 2', 'replicas: 5'),
    });
    expect([stderr, byId(parseValues(stdout))]).toEqual(['', expected]);
  });

  test('shows a clash', () => {
    const { status, stderr } = build({
      'kustomization.yaml': 'resources: [log-shipper.yaml]\ntransformers: [app.yaml]',
    });
    expect([status, stderr]).toEqual([1, expect.stringContaining('would overwrite this')]);
  });
});

describeWith(['kpt'], 'kpt fn render', () => {
  const LOCAL_CONFIG = { 'config.kubernetes.io/local-config': 'true' };
  const localConfig = configWith(LOCAL_CONFIG);
  const step = (name, configMap) => ({ exec: executable(name), configMap });

  function packageWith(files, laterSteps = []) {
    const mutators = [{ exec: executable('example-app'), configPath: 'app.yaml' }, ...laterSteps];
    const kptfile = { apiVersion: 'kpt.dev/v1', kind: 'Kptfile', metadata: { name: 'wiki' } };
    return folderWith({
      Kptfile: toYaml({ ...kptfile, pipeline: { mutators } }),
      ...overrideFiles,
      ...files,
    });
  }

  /** The text of each file afterwards. */
  function render(folder) {
    output('kpt', ['fn', 'render', '--allow-exec', folder]);
    return Object.fromEntries(
      readdirSync(folder).map((file) => [file, readFileSync(join(folder, file), 'utf8')]),
    );
  }

  const forCluster = (files) =>
    Object.values(files)
      .flatMap((text) => parseValues(text))
      .filter((item) => !isLocalConfig(item) && !isPackageFile(item));

  test('changes no byte the second time, and follows an edit of the config', () => {
    const folder = packageWith({ 'app.yaml': localConfig });
    const first = render(folder);
    expect(byId(forCluster(first))).toEqual(expected);
    expect(render(folder)).toEqual(first);

    writeFileSync(join(folder, 'app.yaml'), read('worker-removed', 'config.yaml').replace('reports', 'wiki'));
    const generated = parseValues(render(folder)['wiki.generated.yaml']);
    expect(generated.map(describeResource)).toEqual(['Deployment/nightly']);
  });

  test('changes no byte the second time, after steps that move, label and rename', () => {
    const secret = toYaml({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'database-url' } });
    const folder = packageWith({ 'app.yaml': localConfig, 'secret.yaml': secret }, [
      step('set-namespace', { namespace: 'docs' }),
      step('set-labels', { team: 'writers' }),
      step('prefix-suffix', { prefix: 'eu-' }),
    ]);
    const first = render(folder);
    expect(first['wiki.generated.yaml']).toContain('name: eu-database-url');
    expect(render(folder)).toEqual(first);
  });

  test('changes no byte the second time, after a move, which spares even a config that is not local', () => {
    const files = { 'app.yaml': read('overrides', 'config.yaml') };
    const folder = packageWith(files, [step('set-namespace', { namespace: 'docs' })]);
    const first = render(folder);
    expect(first['app.yaml']).not.toContain('namespace: docs');
    expect(first['wiki.generated.yaml']).toContain('namespace: docs');
    expect(render(folder)).toEqual(first);
  });
});
