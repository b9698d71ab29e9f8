import { readdirSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { readText } from '@krm-fleet/host-node';
import { OWNER_FOLDER, annotationOf, annotationsOf, ownerOf, stampsOf } from '@krm-fleet/kubernetes';
import { InputError, escapes, parseFile } from '@krm-fleet/runtime';
import { isMap, textOf, type Value } from '@krm-fleet/yaml';
import { findFiles, type FoundFile } from '../files/find.ts';
import { readManifests, type ManifestFile } from '../files/read.ts';
import type { GeneratedFile } from './generated.ts';

/** For a config that came through a pipe, which no later run can look for. */
const NO_FOLDER = '-';

/** Tells later runs where to look for the owner, if it is not beside the file. */
export function recordOwnerFolder(
  generated: readonly GeneratedFile[],
  configFolder: string | undefined,
): void {
  for (const { path, resources } of generated) {
    const route =
      configFolder === undefined ? NO_FOLDER : relative(dirname(path), configFolder).replaceAll(sep, '/');
    for (const resource of route === '' ? [] : resources) {
      const annotations = annotationsOf(resource);
      if (annotations && ownerOf(resource)) annotations[OWNER_FOLDER] = route;
    }
  }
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
  ownersOf({ path, manifest }: ManifestFile): string[] {
    return [...manifest.resources.keys()].flatMap((resource) => {
      const [owner, route = ''] = [ownerOf(resource), annotationOf(resource, OWNER_FOLDER)];
      if (!owner || route === NO_FOLDER || this.ownOwners.has(owner)) return [];
      if (this.ownKindsOnly && ![...this.ownOwners].some((own) => kindIn(own) === kindIn(owner))) return [];
      return escapes(this.configFolder, resolve(dirname(path), route)) || this.mayExist(owner) ? [] : [owner];
    });
  }

  /** A renamed owner's output is in a file of its old name, which nothing else leads to. */
  filesIn(folder: string, read: ReadonlySet<string>): FoundFile[] {
    const unread = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name.endsWith('.generated.yaml'))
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
