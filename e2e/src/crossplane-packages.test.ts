import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describeWith, exec, executable, folderWith, output, resourceList } from '@krm-fleet/testing';

const SUCCESS = `[✓] platform.example.org/v1alpha1, Kind=Site, blog validated successfully
[✓] platform.example.org/v1alpha1, Kind=Store, assets validated successfully
Total 2 resources: 0 missing schemas, 2 success cases, 0 failure cases
`;

describeWith(['docker-registry', 'crane', 'tar'], 'validate, with packages in a real registry', () => {
  let registry, host, cwd;
  const fixture = (name) =>
    readFileSync(join(__dirname, 'fixtures/crossplane', name), 'utf8').replaceAll('REGISTRY', host);
  const environment = (home = folderWith()) => ({ PATH: process.env.PATH, HOME: home, DOCKER_CONFIG: home });
  const validate = (args, env, input?) =>
    exec(executable('krm-fleet'), ['validate', ...args], { cwd, env, input });
  const crane = (args, input?) => output('crane', args, { env: environment(), input });

  function push(reference, files) {
    const folder = folderWith(files);
    output('tar', ['-cf', 'layer.tar', ...Object.keys(files)], { cwd: folder });
    crane(['append', '--oci-empty-base', '-f', join(folder, 'layer.tar'), '-t', `${host}/${reference}`]);
  }

  async function stopRegistry() {
    if (registry.exitCode === null && registry.signalCode === null && registry.kill('SIGKILL'))
      await once(registry, 'exit');
  }

  beforeAll(async () => {
    const folder = folderWith({
      'config.yml': 'version: 0.1\nstorage: { inmemory: {} }\nhttp: { addr: "127.0.0.1:0" }\n',
    });
    // The log goes to a file: a pipe would fill up while this process waits for a command.
    registry = spawn('sh', ['-c', 'exec docker-registry serve config.yml > log 2>&1'], {
      cwd: folder,
      stdio: 'ignore',
    });
    while (!host && registry.exitCode === null) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      host = /listening on (127\.0\.0\.1:\d+)/.exec(exec('cat', [join(folder, 'log')]).stdout)?.[1];
    }

    const broken = { 'package.yaml': 'not: [a package' };
    push('storage:v0.1.0', { 'package.yaml': fixture('packages/storage.yaml') });
    push('contrib/function-patch:v0.4.0', broken);
    push('contrib/function-patch:v0.10.0', { 'package.yaml': fixture('packages/function-patch.yaml') });
    push('contrib/function-patch:v0.11.0-rc.1', broken);
    push('cloud/provider-family:v1.0.0', { 'package.yaml': fixture('packages/provider-family.yaml') });
    push('cloud/provider-s3:v2.0.0', broken);

    // As providers are published: an index of images whose base layer is marked.
    const image = `${host}/cloud/provider-s3:amd64`;
    push('cloud/provider-s3:amd64', { 'package.yaml': fixture('packages/provider-s3.yaml') });
    const manifest = JSON.parse(crane(['manifest', image]));
    const [unrelated] = JSON.parse(crane(['manifest', `${host}/cloud/provider-s3:v2.0.0`])).layers;
    manifest.layers = [{ ...manifest.layers[0], annotations: { 'io.crossplane.xpkg': 'base' } }, unrelated];
    crane(['edit', 'manifest', image], JSON.stringify(manifest));
    crane(['index', 'append', '-m', image, '-t', `${host}/cloud/provider-s3:v1.4.0`]);

    const names = [
      'extensions/configuration.yaml',
      'extensions/definition.yaml',
      'rendered.yaml',
      'resources.yaml',
    ];
    cwd = folderWith(Object.fromEntries(names.map((name) => [name, fixture(name)])));
  });
  afterAll(stopRegistry);

  test("rendered resources pass, with a Configuration's function and provider found by constraint", () => {
    const { status, stdout, stderr } = validate(['extensions', '-'], environment(), fixture('rendered.yaml'));
    expect({ status, stdout }).toEqual({ status: 0, stdout: SUCCESS });
    expect(stderr.trim().split('\n').sort()).toEqual(
      [
        'cloud/provider-family:v1.0.0',
        'cloud/provider-s3:v1.4.0',
        'contrib/function-patch:v0.10.0',
        'storage:v0.1.0',
      ].map((name) => `schemas does not exist, downloading:  ${host}/${name}`),
    );
  });

  test('a claim is rendered and piped into validate', () => {
    const env = environment();
    const files = ['claim.yaml', 'composition.yaml', 'functions/patch-and-transform.yaml'];
    const folder = folderWith({
      ...Object.fromEntries(files.map((name) => [`test/${name}`, fixture(`render/${name}`)])),
      'test/validation/configuration.yaml': fixture('extensions/configuration.yaml'),
      'test/validation/definition.yaml': fixture('extensions/definition.yaml'),
    });
    const pipe =
      '"$0" render test/claim.yaml test/composition.yaml test/functions --include-full-xr | "$0" validate test/validation -';
    const result = exec('bash', ['-o', 'pipefail', '-c', pipe, executable('krm-fleet')], {
      cwd: folder,
      env,
    });
    expect(result).toMatchObject({ status: 0, stdout: SUCCESS });
    expect(result.stderr).toContain(`downloading:  ${host}/contrib/function-patch:v0.10.0`);
  });

  test("a crossplane.yaml brings the schemas of pipeline inputs, and of its providers' dependencies", () => {
    const { status, stdout } = validate(
      ['-', 'resources.yaml', '-o', 'json'],
      environment(),
      fixture('packages/storage.yaml'),
    );
    expect(status).toBe(1);
    expect(JSON.parse(stdout).resources).toMatchObject([
      { kind: 'Resources', status: 'valid' },
      {
        kind: 'Resources',
        errors: [{ type: 'unknownField', field: 'resources[0].bsae', file: 'resources.yaml', line: 32 }],
      },
      { kind: 'Composition', status: 'valid' },
      {
        kind: 'Bucket',
        errors: [{ type: 'cel', message: expect.stringContaining('a cold bucket needs days') }],
      },
      { kind: 'ProviderConfig', status: 'valid' },
    ]);
  });

  test('a malformed package is named, with the file and line that lead to it', () => {
    const provider = `apiVersion: pkg.crossplane.io/v1\nkind: Provider\nmetadata: { name: s3 }\nspec:\n  package: ${host}/cloud/provider-s3:v2.0.0\n`;
    const { status, stdout, stderr } = validate(['-', 'rendered.yaml'], environment(), provider);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toContain(
      `error: stdin:5: Provider/s3: spec.package: cannot load the package ${host}/cloud/provider-s3: package.yaml:1:`,
    );
  });

  test('the function loads packages with no home to write to', () => {
    const config = {
      apiVersion: 'fn.krm-fleet.dev/v1alpha1',
      kind: 'Validate',
      metadata: { name: 'v' },
      packages: [`${host}/storage:^0.1`],
    };
    const input = resourceList(config, fixture('resources.yaml'));
    const { status, stderr } = exec(executable('validate'), [], { input, env: environment('/dev/null') });
    expect(status).toBe(1);
    expect(stderr).toContain('a cold bucket needs days');
  });

  test('runs may share a cache, which is then enough without the registry', async () => {
    const env = environment();
    const args = ['extensions', 'rendered.yaml', '--cache-dir=~/shared'];
    const runs = [1, 2, 3].map(() =>
      promisify(execFile)(executable('krm-fleet'), ['validate', ...args], { cwd, env }),
    );
    expect((await Promise.all(runs)).map(({ stdout }) => stdout)).toEqual([SUCCESS, SUCCESS, SUCCESS]);

    await stopRegistry();
    expect(validate(args, env)).toEqual({ status: 0, stdout: SUCCESS, stderr: '' });
    const { status, stderr } = validate([...args, '--clean-cache'], env);
    expect(status).toBe(1);
    expect(stderr).toContain(
      `cannot reach ${host}: the connection was refused (v0.1.0 is needed by Configuration/storage)`,
    );
  });
});
