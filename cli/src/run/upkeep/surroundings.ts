import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { KUSTOMIZATION_FILES } from '@krm-fleet/kubernetes';
import { escapes } from '@krm-fleet/runtime';
import { diskHost } from '../../files/folder-host.ts';
import { repositoryRootOf } from '../../files/repository.ts';

const STICKY = 0o1000;

/** The folders in which to look for the kustomizations that use these paths. */
export function rootsAround(paths: readonly string[]): string[] {
  const roots = paths.flatMap((path) => {
    const real = diskHost.realpath(path);
    if (real === undefined) return [];
    const folder = diskHost.stat(real)?.type === 'folder' ? real : dirname(real);
    return repositoryRootOf(folder) ?? projectOf(folder);
  });
  const outermost = roots.filter((root) => !roots.some((other) => other !== root && !escapes(other, root)));
  return [...new Set(outermost)].map((root) => relative('.', root) || '.');
}

/** Outside git: the working folder, and what lies beside a folder that has a kustomization. */
function projectOf(folder: string): string {
  let at = !escapes('.', folder) && !isShared(process.cwd()) ? process.cwd() : folder;
  while (KUSTOMIZATION_FILES.some((name) => diskHost.stat(join(at, name))) && !isShared(dirname(at)))
    at = dirname(at);
  return at;
}

/** A folder such as /tmp holds many projects. */
function isShared(folder: string): boolean {
  return folder === dirname(folder) || folder === homedir() || (statSync(folder).mode & STICKY) !== 0;
}
