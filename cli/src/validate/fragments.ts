import { dirname, relative } from 'node:path';
import { hasKustomizationName, nameOf } from '@krm-fleet/kubernetes';
import { escapes } from '@krm-fleet/runtime';
import type { FoundFile } from '../files/find.ts';
import type { Result } from './results.ts';
import type { Scope } from './scope.ts';

/**
 * The files below a kustomization that no build reads, and that are not meant to be applied as they are: it has
 * them commented out, or their path calls them patches. Generators of projects leave many behind.
 */
export function idleFiles({ sources, used }: Scope, files: readonly FoundFile[]): FoundFile[] {
  const owners = new Map(
    sources.files.filter(({ name }) => hasKustomizationName(name)).map((file) => [dirname(file.path), file]),
  );
  return files.filter((file) => {
    const { path, name, named } = file;
    if (named || used.has(path) || hasKustomizationName(name)) return false;
    let folder = dirname(path);
    while (!owners.has(folder) && folder !== dirname(folder)) folder = dirname(folder);
    const owner = owners.get(folder);
    if (!owner || !sources.isLoose(file)) return false;
    const isInComment = (text: string): boolean =>
      [...text.matchAll(/^\s*#[\s#]*-?\s*(?:path:\s*)?["']?([^\s"']+)/gm)].some(
        ([, entry = '']) => relative(entry, relative(folder, path)) === '',
      );
    const isPatch = /(?:^|[^a-z])patch(?:es)?(?:[^a-z]|$)/i.test(relative(folder, path));
    return (
      (isPatch || sources.filter(isInComment, [owner]).length > 0) && sources.resourcesIn(file).length > 0
    );
  });
}

/** What a Component lacks, its user may yet give it. So may a build to a file that has the name of one of its resources. */
export function forgiveFragments(results: readonly Result[], { sources, used }: Scope): void {
  const isMissing = ({ message }: Result['faults'][number]): boolean => message.startsWith('Required value');
  const incomplete = results.filter(({ faults }) => faults.some(isMissing));
  if (incomplete.length === 0) return;
  const byName = new Map(sources.files.map((file) => [file.name, file]));
  const built = sources.files
    .filter(({ path }) => used.has(path))
    .flatMap((file) => sources.resourcesIn(file));
  const ids = new Set(built.map(({ value }) => `${value.kind}/${nameOf(value)}`));
  const folders = sources.files
    .filter(({ name }) => hasKustomizationName(name))
    .map(({ path }) => dirname(path));
  for (const result of incomplete) {
    const file = byName.get(result.place().file ?? '');
    if (!file || file.named) continue;
    const isPatch =
      ids.has(`${result.resource.kind}/${result.resource.name}`) &&
      folders.some((folder) => !escapes(folder, file.path));
    if (isPatch) result.faults = result.faults.filter(({ type }) => type === 'unknownField');
    else if (!sources.isLoose(file)) result.faults = result.faults.filter((fault) => !isMissing(fault));
  }
}
