/// <reference types="jest" />
import { join } from 'node:path';
import {
  GENERATED_AS,
  annotationsOf,
  isLocalConfig,
  isPackageFile,
  type Resource,
} from '@krm-fleet/kubernetes';
import { describeWith, exec, executable, folderWith, kustomization, ours, output } from '@krm-fleet/testing';
import { toYaml } from '@krm-fleet/yaml';
import { filesIn } from './cli.ts';
import { KUSTOMIZE_BUILD, forKustomize, imageOf, sortedResources, type Way } from './hosts.ts';
import { PACKAGE, SHOWCASE } from './showcase.ts';

const LOCAL = { 'config.kubernetes.io/local-config': 'true' };

function standalone(name: string, config: Resource): Resource[] {
  const cwd = folderWith({ ...PACKAGE, 'config.yaml': toYaml(config) });
  const result = sortedResources(output(executable(name), ['config.yaml', ...Object.keys(PACKAGE)], { cwd }));
  const original = sortedResources(Object.values(PACKAGE).join('---\n'));
  if (name === 'validate') expect(result).toEqual(original);
  else expect(result).not.toEqual(original);
  return result;
}

function manifestsIn(folder: string): Resource[] {
  const all = sortedResources(Object.values(filesIn(folder)).join('---\n'));
  return all.filter((resource) => !isLocalConfig(resource) && !isPackageFile(resource)).map(withoutMark);
}

/** Only in place does a generated Secret record what it was made as. */
function withoutMark(resource: Resource): Resource {
  const { [GENERATED_AS]: mark, ...others } = annotationsOf(resource) ?? {};
  if (resource.kind !== 'Secret' || mark === undefined) return resource;
  const annotations = Object.keys(others).length > 0 ? others : undefined;
  return { ...resource, metadata: { ...resource.metadata, annotations } };
}

/** Runs every function under both hosts. Each must give what it gives standalone. */
export function testUnderHosts(way: Way, environment: () => NodeJS.ProcessEnv): void {
  const runner = (name: string): string => (way === 'exec' ? executable(name) : imageOf(name));

  describeWith(['kpt'], `kpt, by ${way}`, () => {
    test.each(SHOWCASE)('fn eval runs %s', (name, config) => {
      const folder = folderWith(PACKAGE);
      const configFile = join(folderWith({ 'config.yaml': toYaml(config) }), 'config.yaml');
      output('kpt', ['fn', 'eval', folder, `--${way}`, runner(name), '--fn-config', configFile], {
        env: environment(),
      });
      expect(manifestsIn(folder)).toEqual(standalone(name, config));
      expect(filesIn(folder)['cart.yaml']).toMatch(/replicas: \d # one for each zone/);
    });

    test.each(SHOWCASE)('fn render runs %s, and its own files stay as they are', (name, config) => {
      const pipeline = {
        [name === 'validate' ? 'validators' : 'mutators']: [
          { [way]: runner(name), configPath: 'config.yaml' },
        ],
      };
      const own = {
        Kptfile: toYaml({ apiVersion: 'kpt.dev/v1', kind: 'Kptfile', metadata: { name: 'shop' }, pipeline }),
        'config.yaml': toYaml({ ...config, metadata: { ...config.metadata, annotations: LOCAL } }),
      };
      const folder = folderWith({ ...PACKAGE, ...own });
      output('kpt', ['fn', 'render', folder, '--allow-exec'], { env: environment() });
      expect(manifestsIn(folder)).toEqual(standalone(name, config));
      expect(filesIn(folder)).toMatchObject(own);
    });

    test('fn eval takes key=value, and adds one line to a file', () => {
      const folder = folderWith(PACKAGE);
      output('kpt', ['fn', 'eval', folder, `--${way}`, runner('set-namespace'), '--', 'namespace=prod'], {
        env: environment(),
      });
      expect(filesIn(folder)['route.yaml']).toBe(
        PACKAGE['route.yaml']?.replace('storefront\n', 'storefront\n  namespace: prod\n'),
      );
    });

    test('a failure is shown once, and no file changes', () => {
      const folder = folderWith(PACKAGE);
      const { status, stderr } = exec(
        'kpt',
        ['fn', 'eval', folder, `--${way}`, runner('set-namespace'), '--', 'namespce=prod'],
        { env: environment() },
      );
      expect([status, filesIn(folder)]).toEqual([1, PACKAGE]);
      expect(stderr.split('did you mean "namespace"?')).toHaveLength(2);
    });
  });

  describeWith(['kustomize'], `kustomize, by ${way}`, () => {
    const build = (files: Record<string, string>, within = ''): ReturnType<typeof exec> =>
      exec('kustomize', [...KUSTOMIZE_BUILD, join(folderWith(files), within)], { env: environment() });
    const running = (name: string, config: Resource): Record<string, string> => ({
      ...PACKAGE,
      'config.yaml': forKustomize(config, name, way),
      'kustomization.yaml': toYaml(
        kustomization({ resources: Object.keys(PACKAGE), transformers: ['config.yaml'] }),
      ),
    });

    test.each(SHOWCASE)('build runs %s', (name, config) => {
      const { stdout, stderr, status } = build(running(name, config));
      expect(status === 0 ? '' : stderr).toBe('');
      expect(sortedResources(stdout)).toEqual(standalone(name, config));
    });

    // kustomize takes its own bookkeeping for a validator's change, unless the last transformer changed nothing.
    test('validate passes and fails a build from validators', () => {
      const validating = (manifest: string): ReturnType<typeof exec> =>
        build({
          'cart.yaml': manifest,
          'move.yaml': forKustomize(
            ours('NamespaceTransformer', { namespace: 'prod' }),
            'set-namespace',
            way,
          ),
          'validate.yaml': forKustomize(ours('Validate'), 'validate', way),
          'kustomization.yaml': toYaml(
            kustomization({
              resources: ['cart.yaml'],
              transformers: ['move.yaml', 'validate.yaml'],
              validators: ['validate.yaml'],
            }),
          ),
        });
      const cart = PACKAGE['cart.yaml'] ?? '';
      expect(validating(cart)).toMatchObject({ status: 0, stderr: '' });
      expect(validating(cart.replace('replicas: 2', 'replicas: -2')).stderr).toContain('spec.replicas');
    });

    test('a failure is shown in plain words', () => {
      const { status, stderr } = build(running('set-labels', ours('LabelTransformer', { lables: {} })));
      expect([status, stderr]).toEqual([1, expect.stringContaining('did you mean "labels"?')]);
    });

    test("over bases with prefixes and generators of their own, the result is that of kustomize's builtins", () => {
      const base = (name: string): Record<string, string> => ({
        [`${name}/cart.yaml`]: PACKAGE['cart.yaml'] ?? '',
        [`${name}/kustomization.yaml`]: toYaml(
          kustomization({
            resources: ['cart.yaml'],
            namePrefix: `${name}-`,
            configMapGenerator: [{ name: 'settings', literals: [`SIDE=${name}`] }],
          }),
        ),
      });
      const overlay = (fields: object): Record<string, string> => ({
        ...base('left'),
        ...base('right'),
        'top/kustomization.yaml': toYaml(kustomization({ resources: ['../left', '../right'], ...fields })),
      });
      const steps = {
        'top/namespace.yaml': forKustomize(
          ours('NamespaceTransformer', { namespace: 'prod' }),
          'set-namespace',
          way,
        ),
        'top/prefix.yaml': forKustomize(ours('PrefixTransformer', { prefix: 'eu-' }), 'prefix-suffix', way),
        'top/labels.yaml': forKustomize(
          ours('LabelTransformer', { labels: { team: 'shop' } }),
          'set-labels',
          way,
        ),
      };
      const theirs = build(
        overlay({ namespace: 'prod', namePrefix: 'eu-', commonLabels: { team: 'shop' } }),
        'top',
      );
      const result = build(
        { ...overlay({ transformers: ['namespace.yaml', 'prefix.yaml', 'labels.yaml'] }), ...steps },
        'top',
      );
      expect(theirs.stdout).toMatch(/configMapRef:\s+name: eu-left-settings-\w{10}/);
      expect(result.stdout).toBe(theirs.stdout);
    });
  });
}
