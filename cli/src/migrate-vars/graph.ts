import { existsSync, readdirSync, statSync, type Dirent } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { InputError, escapes } from '@krm-fleet/runtime';
import { Entry } from './model/entry.ts';
import { kustomizationIn, type Workspace } from './model/workspace.ts';

const PATH_LISTS = [
  'resources',
  'bases',
  'components',
  'patches',
  'patchesStrategicMerge',
  'patchesJson6902',
  'transformers',
];

export interface Targets {
  /** Each after those that it includes. */
  kustomizations: Set<Entry>;
  /** Kustomization files, resources and patches. */
  files: Set<string>;
}

/** Which kustomization includes which, read without building any. What cannot be read is left out. */
export class Graph {
  private readonly known = new Map<string, Targets>();

  constructor(private readonly workspace: Workspace) {}

  reach(folder: string): Targets {
    let reach = this.known.get(folder);
    if (reach) return reach;
    this.known.set(folder, (reach = { kustomizations: new Set(), files: new Set() }));
    const kustomization = unlessBroken(() => Entry.kustomization(this.workspace, folder));
    if (!kustomization) return reach;

    for (const entry of PATH_LISTS.flatMap((list) => kustomization.get(list).items())) {
      const name = entry.text || entry.get('path').text;
      const path = name && this.workspace.find(folder, name);
      if (!path) continue;
      const inner = statSync(path).isDirectory() ? this.reach(path) : { kustomizations: [], files: [path] };
      for (const included of inner.kustomizations) reach.kustomizations.add(included);
      for (const file of inner.files) reach.files.add(file);
    }
    reach.kustomizations.add(kustomization);
    reach.files.add(kustomization.origin.file);
    return reach;
  }
}

export function unlessBroken<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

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

export function kustomizationsUnder(folder: string): string[] {
  const inner = subfolders(folder).flatMap(({ name }) => kustomizationsUnder(join(folder, name)));
  return kustomizationIn(folder) ? [folder, ...inner] : inner;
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
