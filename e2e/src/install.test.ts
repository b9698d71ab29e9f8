import { execFile } from 'node:child_process';
import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import {
  API_SERVER_PROGRAMS,
  REPOSITORY,
  describeWith,
  exec,
  folderWith,
  output,
  useApiServer,
} from '@krm-fleet/testing';
import { version } from '../../package.json';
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

const SOURCES = {
  tarball: async (clone) => join(clone, await npm(clone, 'pack', '--silent')),
  git: async (clone) => `git+${pathToFileURL(clone).href}`,
};

const projects = {};
const installed = (source, name) => join(projects[source], 'node_modules/.bin', name);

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
