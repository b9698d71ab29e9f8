import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, normalize, sep } from 'node:path';
import { InputError, hasKustomizationName, nameOf, type Resource } from '@krm-fleet/kubernetes';
import { escapes, type Session } from '@krm-fleet/runtime';
import { isToolFolder } from '../files/find.ts';
import type { Options } from './options.ts';

export interface GeneratedFile {
  name: string;
  /** With every link resolved. */
  path: string;
  resources: Resource[];
}

export const isGeneratedName = (name: string): boolean => name.endsWith('.generated.yaml');

/** The first named folder, else that of the first named file, else the config's. */
export function folderForGenerated({ config, paths }: Options): string {
  const named = paths.filter((path) => path !== '-');
  const folder = named.find((path) => statSync(path).isDirectory());
  return folder ?? dirname(named.find((path) => statSync(path).isFile()) ?? config);
}

/** Sorts the generated resources into files, each within its folder. A name that leads elsewhere is reported. */
export function placeGenerated(session: Session, folderOf: (resource: Resource) => string): GeneratedFile[] {
  const files = new Map<string, GeneratedFile>();
  for (const { value: resource, suggestedFile } of session.added) {
    session.reporter.attempt(() => {
      const folder = folderOf(resource);
      const wanted = suggestedFile ?? defaultName(resource);
      const name = join(folder, checkedName(wanted));
      const path = resolveLinks(name);
      if (escapes(realpathSync.native(folder), path))
        throw new InputError(`cannot be saved as "${wanted}": a link leads from there out of ${folder}`);
      const file = files.get(path) ?? { name, path, resources: [] };
      file.resources.push(resource);
      files.set(path, file);
    }, resource);
  }
  return [...files.values()];
}

function defaultName(resource: Resource): string {
  const name = [resource.kind, nameOf(resource)].filter(Boolean).join('_');
  return `${name.toLowerCase().replace(/[^\w.-]/g, '-')}.yaml`;
}

/** Only a name that the next run will find, and that no other tool would act on, such as a CI workflow. */
function checkedName(wanted: string): string {
  const name = normalize(wanted);
  const refuse = (reason: string): InputError => new InputError(`cannot be saved as "${wanted}": ${reason}`);
  if (isAbsolute(name) || name.split(sep).includes('..')) throw refuse('that is outside the folder');
  if (!/^\P{Cc}+\.ya?ml$/u.test(name)) throw refuse('give a name that ends in .yaml');
  if (name.split(sep).some(isToolFolder) || hasKustomizationName(name))
    throw refuse('hidden files, node_modules and kustomizations belong to other tools');
  return name;
}

/** The real path of a file that need not exist. */
function resolveLinks(name: string): string {
  return existsSync(name) ? realpathSync.native(name) : join(resolveLinks(dirname(name)), basename(name));
}
