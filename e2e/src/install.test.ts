import { execFile } from 'node:child_process';
import { cpSync, readFileSync, readdirSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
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
import { version } from '../../package.json';
import { testOutsideProject } from './support/outside-project.ts';
import { SHOWCASE } from './support/showcase.ts';

const INSTALL_TIMEOUT = 300_000;
const NOT_IN_A_CLONE = new Set(['.git', 'dist', 'node_modules']);

const CRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema: {type: object, properties: {size: {type: integer}}}
`;

// A user's shell has neither the variables of the script that runs these tests, nor its node_modules.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(?:npm_(?!config_registry|config_cache)|NODE_PATH$)/.test(name),
    ),
  ),
  npm_config_prefer_offline: 'true',
  NODE_EXTRA_CA_CERTS: process.env.CA_CERTS_FOR_NPM,
};

/** The work tree as a repository of its own, with nothing installed or built. */
function freshClone() {
  const cwd = folderWith();
  cpSync(REPOSITORY, cwd, { recursive: true, filter: (path) => !NOT_IN_A_CLONE.has(basename(path)) });
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Copy']])
    output('git', args, { cwd });
  return cwd;
}

const npm = async (cwd, ...args) => (await promisify(execFile)('npm', args, { cwd, env })).stdout.trim();

let tarball;
const SOURCES = {
  tarball: async (clone) => (tarball = join(clone, await npm(clone, 'pack', '--silent'))),
  git: async (clone) => `git+${pathToFileURL(clone).href}`,
};

const projects = {};
const installed = (source, name) => join(projects[source], 'node_modules/.bin', name);

/** `before` is code that runs first. */
function usesCache(node, file, before = '') {
  const probe = `${before}; require('fs').writeSync(1, 'uses its cache: ' + require(process.argv[1]).usesCache + '\\n')`;
  return JSON.parse(/uses its cache: (\w+)/.exec(output(node, ['-e', probe, file, '--help'], { env }))[1]);
}

describeWith(['git'], 'npm install', () => {
  // Side by side, because each waits on the network and then builds everything.
  beforeAll(async () => {
    const installs = Object.entries(SOURCES).map(async ([source, specify]) => {
      const project = (projects[source] = folderWith({ 'package.json': '{}' }));
      cpSync(join(REPOSITORY, 'examples'), join(project, 'examples'), { recursive: true });
      await npm(project, 'install', await specify(freshClone()));
    });
    await Promise.all(installs);
  }, INSTALL_TIMEOUT);

  describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
    const run = (name, ...args) => output(installed(source, name), args, { cwd: projects[source], env });

    test('krm-fleet runs', () => {
      expect(run('krm-fleet', '--version')).toBe(`${version}\n`);
      expect(run('krm-fleet', 'run', 'examples/production.yaml', 'examples/shop')).toContain('name: eu-cart');
    });

    test('each function has its executable', () => {
      for (const [name] of SHOWCASE) expect(run(name, '--help')).toContain(`${name}: `);
      expect(run('pipeline', 'examples/production.yaml', 'examples/shop/cart.yaml')).toContain(
        'namespace: prod',
      );
    });
  });

  testOutsideProject(() => ({
    ...env,
    TARBALL: tarball,
    PATH: [installed('tarball', ''), env.PATH].join(delimiter),
  }));

  describeWith(['other-node'], 'the tarball under another Node', () => {
    const run = (node, ...args) => output(node, args, { cwd: projects.tarball, env });
    test('gives the same result', () => {
      expect(run('other-node', '--version')).not.toBe(`${process.version}\n`);
      for (const [name, ...args] of [
        ['krm-fleet', 'run', 'examples/production.yaml', 'examples/shop'],
        ['pipeline', 'examples/production.yaml', 'examples/shop/cart.yaml'],
      ]) {
        const command = [installed('tarball', name), ...args];
        const expected = run(process.execPath, ...command);
        // With the cache of the first Node, with its own, and the first Node with that.
        for (const node of ['other-node', 'other-node', process.execPath])
          expect(run(node, ...command)).toBe(expected);
      }
    });

    test('starts without the code cache, and then makes its own', () => {
      const users = () =>
        [process.execPath, 'other-node'].map((node) => usesCache(node, installed('tarball', 'set-labels')));
      expect(users()).toEqual([true, false]);
      run('other-node', installed('tarball', 'set-labels'), '--help');
      expect(users()).toEqual([false, true]);
    });
  });

  describeWith(API_SERVER_PROGRAMS, '--from-cluster', () => {
    const server = useApiServer();

    test.each(Object.keys(SOURCES))('finds the Kubernetes client when installed from %s', (source) => {
      const options = { cwd: projects[source], env: { ...env, KUBECONFIG: server.kubeconfig } };
      output('kubectl', ['apply', '-f', '-'], { ...options, input: CRD });
      const input = 'apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w}\nsize: big\n';
      const { status, stdout } = exec(installed(source, 'krm-fleet'), ['validate', '--from-cluster', '-'], {
        ...options,
        input,
      });
      expect(stdout).toMatch(/size.*integer/);
      expect(status).toBe(1);
    });
  });
});

describe('a code cache', () => {
  test.each(['arch', 'platform'])('is not used on another %s', (key) => {
    const pretend = `Object.defineProperty(process, '${key}', { value: 'x' })`;
    expect(usesCache(process.execPath, executable('set-image'))).toBe(true);
    expect(usesCache(process.execPath, executable('set-image'), pretend)).toBe(false);
  });

  test('is not made beside a copy of the executable', () => {
    const folder = folderWith({ fn: readFileSync(executable('set-image')) });
    output(process.execPath, [join(folder, 'fn'), '--help']);
    expect(readdirSync(folder)).toEqual(['fn']);
  });
});
