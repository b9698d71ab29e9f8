import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY, describeWith, exec, folderWith, output } from '@krm-fleet/testing';
import { STATIC_FUNCTIONS, staticExecutable } from './support/engines.ts';
import { testUnderHosts } from './support/host-suite.ts';
import { imageOf, podmanEnvironment } from './support/hosts.ts';
import { testPages } from './support/pages.ts';

describeWith(['podman', staticExecutable('set-labels')], 'the images', () => {
  let env;
  const podman = (...args) => exec('podman', args, { env });

  beforeAll(() => {
    env = podmanEnvironment(folderWith());
    output('node_modules/.bin/tsx', ['scripts/images-local.ts', '--no-build'], { cwd: REPOSITORY, env });
  }, 600_000);

  testUnderHosts('image', () => env);

  describeWith(['kpt', 'kustomize'], 'the docs', () =>
    testPages(['README.md', 'docs/kpt.md', 'docs/kustomize.md'], () => env),
  );

  test('a function runs as nobody, from an exec-form entry point, with labels and no shell', () => {
    const [{ Config }] = JSON.parse(podman('image', 'inspect', imageOf('set-labels')).stdout);
    expect(Config).toMatchObject({
      User: '65534:65534',
      Entrypoint: ['/function'],
      Labels: { 'org.opencontainers.image.title': 'set-labels', 'org.opencontainers.image.version': 'dev' },
    });
    expect(
      podman('run', '--rm', '--network=none', '--entrypoint=/bin/sh', imageOf('set-labels'), '-c', ':')
        .stderr,
    ).toContain('no such file');
  });

  const inspect = (name) => JSON.parse(podman('image', 'inspect', imageOf(name)).stdout)[0];

  /** The names of the files in an image. */
  function filesOf(name) {
    const container = podman('create', imageOf(name)).stdout.trim();
    const listing = output('sh', ['-c', 'podman export "$0" | tar -t', container], { env });
    podman('rm', container);
    return listing.split('\n').filter((path) => path !== '' && !path.endsWith('/'));
  }

  test("a small function's image is at most 5 MB: its executable, and the name of its user", () => {
    expect(STATIC_FUNCTIONS.filter((name) => !(inspect(name).Size <= 5e6))).toEqual([]);
    expect(filesOf('set-labels').sort()).toEqual(['etc/passwd', 'function']);
  });

  test('the others share the layer that holds Node, and have its licence notices and their own', () => {
    expect(inspect('validate').RootFS.Layers.slice(0, 2)).toEqual(
      inspect('pipeline').RootFS.Layers.slice(0, 2),
    );
    expect(filesOf('validate')).toEqual(
      expect.arrayContaining(['usr/share/licenses/validate.txt', 'usr/share/licenses/node.txt']),
    );
  });

  test('the release starts each kind of image', () => {
    const images = ['set-labels', 'validate', 'krm-fleet'].map(imageOf);
    expect(output(join(REPOSITORY, '.github/start-images.sh'), images, { env })).toBe(
      images.map((image) => `${image} works\n`).join(''),
    );
  });

  test("the krm-fleet image runs as a command, and from a CI runner's shell", () => {
    const run = ['run', '--rm', '--network=none', `--volume=${join(REPOSITORY, 'examples')}:/work:ro`];
    expect(podman(...run, imageOf('krm-fleet'), 'run', 'production.yaml', 'shop').stdout).toContain(
      'name: eu-cart',
    );
    expect(
      podman(...run, '--entrypoint=', imageOf('krm-fleet'), '/bin/sh', '-c', 'krm-fleet list | grep pipeline')
        .status,
    ).toBe(0);
  });

  test('the krm-fleet image has the client that --from-cluster needs', () => {
    const script = "console.log(typeof require('@kubernetes/client-node').KubeConfig)";
    expect(
      podman(
        'run',
        '--rm',
        '--network=none',
        '--workdir=/usr/bin',
        '--entrypoint=node',
        imageOf('krm-fleet'),
        '-e',
        script,
      ).stdout,
    ).toBe('function\n');
  });
});

describeWith(['docker-buildx'], 'the bake file', () => {
  test('has an image for each function and the command, on both platforms, with the tags asked for', () => {
    const env = { ...process.env, REGISTRY: 'registry.example.com/fleet', VERSION: '1.2.3', TAGS: '1.2.3,1' };
    const { target } = JSON.parse(output('docker-buildx', ['bake', '--print'], { cwd: REPOSITORY, env }));
    expect(Object.keys(target).sort()).toEqual(
      [...readdirSync(join(REPOSITORY, 'functions')), 'krm-fleet'].sort(),
    );
    expect(
      Object.keys(target)
        .filter((name) => target[name].target === 'static-function')
        .sort(),
    ).toEqual(STATIC_FUNCTIONS);
    expect(target['set-labels']).toMatchObject({
      target: 'static-function',
      args: { FUNCTION: 'set-labels', VERSION: '1.2.3' },
      platforms: ['linux/amd64', 'linux/arm64'],
      tags: ['registry.example.com/fleet/set-labels:1.2.3', 'registry.example.com/fleet/set-labels:1'],
    });
  });
});
