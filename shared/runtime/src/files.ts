import { realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, posix, relative, resolve, sep } from 'node:path';
import {
  InputError,
  hostPathOf,
  isResource,
  removeHostAnnotations,
  type Inventory,
  type Resource,
} from '@krm-fleet/kubernetes';
import { clone, isContainer, type Value } from '@krm-fleet/yaml';
import { readText } from './io.ts';
import { parseFile, type Origin, type Sources } from './sources.ts';

/** The files that a config names. Methods throw InputError for a name that is missing or out of bounds. */
export class Files {
  constructor(
    /** Beside the config file, or the working folder under a host. */
    readonly folder: string,
    private readonly configHostPath: string | undefined,
    private readonly inventory: Inventory,
    private readonly sources: Sources,
  ) {}

  /** The input resources that a host read from this file. */
  inInput(name: string): Resource[] {
    const besideConfig = posix.join(posix.dirname(this.configHostPath ?? '.'), name);
    for (const path of new Set([besideConfig, posix.normalize(name)])) {
      const found = this.inventory.all.filter(
        (resource) => posix.normalize(hostPathOf(resource) ?? '') === path,
      );
      if (found.length > 0) return found;
    }
    return [];
  }

  /** The documents of a YAML or JSON file, with Lists opened, as copies: from the input if it is there, else from disk. */
  read(name: string): Value[] {
    const items = this.inInput(name);
    if (items.length > 0) return items.map((item) => this.copyOf(item));
    const file = join(this.folder, name);
    const path = this.pathOf(name);
    this.sources.configFiles.add(path);
    return parseFile(file, readText(path, file).text).flatMap((document) =>
      this.valuesIn(document.value, { file, document, path: [] }),
    );
  }

  isFile(name: string): boolean {
    return statSync(resolve(this.folder, name), { throwIfNoEntry: false })?.isFile() === true;
  }

  /** The real path of a file or folder on disk, once it is known to be inside the folder. */
  pathOf(name: string): string {
    const outside = new InputError(
      `"${name}" is outside the config's folder; move it there, or put its content inline`,
    );
    if (isAbsolute(name) || escapes(this.folder, resolve(this.folder, name))) throw outside;
    let path: string;
    try {
      path = realpathSync.native(resolve(this.folder, name));
    } catch {
      throw new InputError(
        `cannot find "${name}" in the input or on disk; a container has no files, so put the content inline`,
      );
    }
    if (escapes(realpathSync.native(this.folder), path)) throw outside;
    return path;
  }

  private valuesIn(value: Value, origin: Origin): Value[] {
    if (isResource(value) && value.kind === 'List' && Array.isArray(value.items)) {
      return value.items.flatMap((item, index) =>
        this.valuesIn(item, { ...origin, path: [...origin.path, 'items', index] }),
      );
    }
    if (isContainer(value)) {
      this.sources.register(value, origin);
      this.sources.registerConfig(value);
    }
    return value === null ? [] : [value];
  }

  private copyOf(item: Resource): Resource {
    const copy = clone(item);
    removeHostAnnotations(copy);
    this.sources.registerConfig(copy, item);
    return copy;
  }
}

/** Whether `path` lies outside `folder`. */
export function escapes(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route === '..' || route.startsWith(`..${sep}`) || isAbsolute(route);
}
