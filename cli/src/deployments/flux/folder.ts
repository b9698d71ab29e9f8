import { join, relative, sep } from 'node:path';
import { KUSTOMIZATION_FILES } from '@krm-fleet/kubernetes';
import type { Host } from '@krm-fleet/runtime';
import type { FolderHost } from '../../files/folder-host.ts';
import { IgnoreRules } from '../../files/ignore-rules.ts';

const IGNORE_FILE = '.sourceignore';
/** What Flux leaves out of every source, as far as it can be YAML. */
// prettier-ignore
const EXCLUDED = [
  '.git/', '.github/', '.circleci/', '.travis.yml', '.gitlab-ci.yml', 'appveyor.yml', '.drone.yml', 'cloudbuild.yaml',
  'codeship-services.yml', 'codeship-steps.yml', '.goreleaser.yml', '.sops.yaml', '.flux.yaml',
];

export function hasKustomization(folder: string, host: Host): boolean {
  return KUSTOMIZATION_FILES.some((name) => host.stat(join(folder, name))?.type === 'file');
}

/**
 * The `resources` that Flux writes for a folder with no kustomization: each YAML file at any depth, but a folder
 * that has a kustomization as a whole. `ignored` has the source's own patterns. Throws InputError.
 */
export function resourcesIn(folder: string, root: string, host: FolderHost, ignored?: string): string[] {
  const entering = (at: string, rules: IgnoreRules): IgnoreRules =>
    host.stat(join(at, IGNORE_FILE)) ? rules.with(at, host, IGNORE_FILE) : rules;
  const walk = (at: string, outer: IgnoreRules): string[] => {
    const rules = entering(at, outer);
    return host.list(at).flatMap(({ name, type }) => {
      const path = join(at, name);
      if (rules.ignores(path, type === 'folder')) return [];
      if (type === 'folder') return hasKustomization(path, host) ? [path] : walk(path, rules);
      return /\.ya?ml$/.test(name) ? [path] : [];
    });
  };
  let [at, rules] = [root, IgnoreRules.of(root, ignored ?? EXCLUDED.join('\n'))];
  for (const step of relative(root, folder).split(sep).filter(Boolean))
    [at, rules] = [join(at, step), entering(at, rules)];
  return walk(folder, rules).map((path) => `./${relative(folder, path).replaceAll(sep, '/')}`);
}
