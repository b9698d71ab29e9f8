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
  const dryRun = (input) =>
    exec('kubectl', ['--kubeconfig', server.kubeconfig, 'create', '--dry-run=server', '-f', '-'], { input });

  beforeAll(() => {
    kubectl('create', 'namespace', 'retail');
    kubectl('create', '-f', join(FUNCTION, 'generated/crd.yaml'));
    kubectl('create', '-f', join(FUNCTION, 'src/fixtures/postgres-secret-request.crd.yaml'));
    kubectl('wait', '--for=condition=Established', 'crd', '--all');
  });

  test.each(['web-and-jobs', 'overrides'])('accepts the config of %s, and what it expands to', (example) => {
    const resources = output(executable('example-app'), [pathOf(example, 'config.yaml')]);
    expect(dryRun(read(example, 'config.yaml'))).toMatchObject({ status: 0, stderr: '' });
    expect(dryRun(resources)).toMatchObject({ status: 0, stderr: '' });
  });

  test.each([
    ['env: production', 'env: live', 'env: Unsupported value'],
    ['resources: medium', 'replicas: -1', 'replicas in body should be greater than or equal to 0'],
    ['resources: medium', 'size: medium', 'unknown field "workloads.jobWorkers[0].size"'],
    ['newsletters', 'receipts', 'queues[1]: Duplicate value'],
    ['name: storefront', 'name: Storefront', 'name in body should match'],
  ])('refuses, by the CRD, "%s" changed to "%s"', (good, bad, message) => {
    expect(dryRun(read('web-and-jobs', 'config.yaml').replace(good, bad)).stderr).toContain(message);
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
