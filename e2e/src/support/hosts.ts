import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describeResource, isResource, type Resource } from '@krm-fleet/kubernetes';
import { REPOSITORY, executable, isOnPath } from '@krm-fleet/testing';
import { parseValues, toYaml } from '@krm-fleet/yaml';

export type Way = 'exec' | 'image';

export const imageOf = (name: string): string => `localhost/krm-fleet/${name}:dev`;

/** An environment in which kpt and kustomize run images with podman. `folder` gets the `docker` that kustomize calls. */
export function podmanEnvironment(folder: string): NodeJS.ProcessEnv {
  symlinkSync(
    execFileSync('sh', ['-c', 'command -v podman'], { encoding: 'utf8' }).trim(),
    join(folder, 'docker'),
  );
  return {
    ...(isOnPath('runc') && { CONTAINERS_CONF: join(REPOSITORY, '.ci/containers.conf') }),
    ...process.env,
    KPT_FN_RUNTIME: 'podman',
    CONTAINER_ENGINE: 'podman',
    PATH: [folder, process.env.PATH].join(delimiter),
  };
}

export const KUSTOMIZE_BUILD = ['build', '--enable-alpha-plugins', '--enable-exec'];

/** A config with the annotation that tells kustomize what to run. */
export function forKustomize(config: Resource, name: string, way: Way, path = executable(name)): string {
  const runner = way === 'exec' ? { exec: { path } } : { container: { image: imageOf(name) } };
  const metadata = {
    name,
    ...config.metadata,
    annotations: { 'config.kubernetes.io/function': toYaml(runner) },
  };
  return toYaml({ ...config, metadata });
}

export function sortedResources(text: string): Resource[] {
  return parseValues(text)
    .filter(isResource)
    .sort((a, b) => describeResource(a).localeCompare(describeResource(b)));
}
