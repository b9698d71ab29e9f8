import { existsSync, readdirSync, type Dirent } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { KUSTOMIZATION_FILES } from '@krm-fleet/kubernetes';
import { escapes } from '@krm-fleet/runtime';

/** Where to look for other users of these folders: the git work tree, or else the folder above them all. */
export function defaultRoot(folders: readonly string[]): string {
  let common = folders[0] ?? '.';
  while (folders.some((folder) => escapes(common, folder))) common = dirname(common);
  const holdsOtherProjects = (folder: string): boolean =>
    [homedir(), tmpdir(), dirname(folder)].includes(folder);
  for (let folder = common; !holdsOtherProjects(folder); folder = dirname(folder))
    if (existsSync(join(folder, '.git'))) return folder;
  return holdsOtherProjects(dirname(common)) ? common : dirname(common);
}

/** Ignored folders count too, since someone may build them. */
export function kustomizationsUnder(folder: string): string[] {
  const inner = subfolders(folder).flatMap(({ name }) => kustomizationsUnder(join(folder, name)));
  return KUSTOMIZATION_FILES.some((name) => existsSync(join(folder, name))) ? [folder, ...inner] : inner;
}

function subfolders(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && entry.name !== '.git' && entry.name !== 'node_modules')
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    // A folder that may not be listed holds nothing that this user builds.
    return [];
  }
}
