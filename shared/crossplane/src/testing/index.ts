/// <reference types="jest" />
import { nameOf, type Resource } from '@krm-fleet/kubernetes';
import { folderWith } from '@krm-fleet/testing';
import { loadPackages, type PackageOptions } from '../packages/index.ts';
import { TestRegistry } from './registry.ts';

export * from './images.ts';
export * from './registry.ts';

export interface Bench {
  registry: TestRegistry;
  cacheDir: string;
  notices: string[];
  /** A Provider for this repository and version of the registry. */
  provider(reference: string, spec?: object): Resource;
  /** The names of the CRDs and XRDs that come of these references or sources, sorted. */
  load(sources: string | (string | Resource)[], options?: PackageOptions): Promise<string[]>;
}

/** Gives each test an empty registry, an empty cache and no logins. */
export function useRegistry(): Bench {
  const bench: Bench = {
    registry: new TestRegistry(),
    cacheDir: '',
    notices: [],
    provider: (reference, spec) => ({
      apiVersion: 'pkg.crossplane.io/v1',
      kind: 'Provider',
      metadata: { name: reference.split(/[:@]/)[0] },
      spec: { package: `${bench.registry.host}/${reference}`, ...spec },
    }),
    async load(sources, options) {
      const definitions = await loadPackages(
        [sources].flat().map((source) => (typeof source === 'string' ? bench.provider(source) : source)),
        { cacheDir: bench.cacheDir, notice: (line) => bench.notices.push(line), ...options },
      );
      return definitions.map(nameOf).sort();
    },
  };
  beforeEach(async () => {
    Object.assign(bench, { registry: await new TestRegistry().start(), cacheDir: folderWith(), notices: [] });
    for (const name of ['DOCKER_CONFIG', 'XDG_RUNTIME_DIR', 'XDG_CONFIG_HOME'])
      process.env[name] = folderWith();
    Object.assign(process.env, { DOCKER_AUTH_CONFIG: '', REGISTRY_AUTH_FILE: '' });
  });
  afterEach(() => bench.registry.stop());
  return bench;
}
