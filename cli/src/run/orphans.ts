import { readdirSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { readText } from '@krm-fleet/host-node';
import {
  OWNER_FOLDER,
  annotationOf,
  annotationsOf,
  ownerOf,
  stampsOf,
  type Resource,
} from '@krm-fleet/kubernetes';
import { InputError, escapes, parseFile } from '@krm-fleet/runtime';
import { isMap, textOf, type Value } from '@krm-fleet/yaml';
import { findFiles, type FoundFile } from '../files/find.ts';
import { readManifests, type ManifestFile } from '../files/read.ts';
import { isGeneratedName, type GeneratedFile } from './generated.ts';

/** For a config that came through a pipe, which no later run can look for. */
const NO_FOLDER = '-';

/** Tells later runs where to look for the owner, if it is not beside the file. */
export function recordOwnerFolder(
  generated: readonly GeneratedFile[],
  ownerFolderOf: (resource: Resource) => string | undefined,
): void {
  for (const { path, resources } of generated) {
    for (const resource of resources.filter(ownerOf)) {
      const [annotations, folder] = [annotationsOf(resource), ownerFolderOf(resource)];
      const route = folder === undefined ? NO_FOLDER : relative(dirname(path), folder).replaceAll(sep, '/');
      if (annotations && route !== '') annotations[OWNER_FOLDER] = route;
    }
  }
}

export interface GoneOwner {
  owner: string;
  /** The real path of the folder that it was in. */
  folder: string;
  /** One that it generated. */
  resource: Resource;
}

/** Finds generated resources whose owner was in the config's folder, and is no longer there under that name. */
export class Orphans {
  private readonly ownersByKind = new Map<string, Set<string> | undefined>();
  private readonly ownOwners: Set<string>;

  constructor(
    private readonly configFolder: string,
    configs: readonly Value[],
    /** For a function that may be no generator, and is not to be handed the orphans of one. */
    private readonly ownKindsOnly = false,
  ) {
    this.ownOwners = new Set(configs.flatMap(ownersIn));
  }

  /** The owners that the file's resources name, and that are gone. */
  ownersOf({ path, manifest }: ManifestFile): GoneOwner[] {
    return [...manifest.resources.keys()].flatMap((resource) => {
      const [owner, route = ''] = [ownerOf(resource), annotationOf(resource, OWNER_FOLDER)];
      if (!owner || route === NO_FOLDER || this.ownOwners.has(owner)) return [];
      if (this.ownKindsOnly && ![...this.ownOwners].some((own) => kindIn(own) === kindIn(owner))) return [];
      const folder = resolve(dirname(path), route);
      return escapes(this.configFolder, folder) || this.mayExist(owner) ? [] : [{ owner, folder, resource }];
    });
  }

  /** A renamed owner's output is in a file of its old name, which nothing else leads to. */
  filesIn(folder: string, read: ReadonlySet<string>): FoundFile[] {
    const unread = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && isGeneratedName(entry.name))
      .map(({ name }) => join(folder, name))
      .map((name) => ({ name, path: realpathSync.native(name), named: true }))
      .filter(({ path }) => !read.has(path));
    return unread.filter((found) =>
      readManifests([found]).files.some((file) => this.ownersOf(file).length > 0),
    );
  }

  private mayExist(owner: string): boolean {
    const kind = kindIn(owner);
    if (!this.ownersByKind.has(kind)) this.ownersByKind.set(kind, this.findOwners(kind));
    return this.ownersByKind.get(kind)?.has(owner) ?? true;
  }

  /** Undefined if a file that may hold one cannot be read. */
  private findOwners(kind: string): Set<string> | undefined {
    try {
      return new Set(
        findFiles([this.configFolder]).flatMap(({ name, path }) => {
          const { text } = readText(path, name);
          return text.includes(kind) ? parseFile(name, text).flatMap(({ value }) => ownersIn(value)) : [];
        }),
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return undefined;
    }
  }
}

const kindIn = (owner: string): string => owner.replace(/[./].*/s, '');

/** A config may be a step of a pipeline, which needs no apiVersion, or an item of a list. */
function ownersIn(value: Value | undefined): string[] {
  if (Array.isArray(value)) return value.flatMap(ownersIn);
  if (!isMap(value)) return [];
  const [apiVersion = '', kind = ''] = [textOf(value, 'apiVersion'), textOf(value, 'kind')];
  return [
    ...stampsOf({ apiVersion, kind, metadata: isMap(value.metadata) ? value.metadata : null }),
    ...ownersIn(value.steps),
    ...ownersIn(value.items),
  ];
}
