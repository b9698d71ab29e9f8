import {
  InputError,
  hostPathOf,
  openLists,
  removeHostAnnotations,
  type Resource,
} from '@krm-fleet/kubernetes';
import { clone, isContainer, type Value } from '@krm-fleet/yaml';
import { isAbsolute, join, normalize, dirname, relative, resolve } from 'pathe';
import { Budget } from './budget.ts';
import type { Host } from './host.ts';
import type { Origin } from './item.ts';
import type { ResourceSet } from './resource-set.ts';
import { parseFile, type Sources } from './sources.ts';

/** The files that a config names. Methods throw InputError for a name that is missing or out of bounds. */
export class Files {
  constructor(
    /** Beside the config file, or the working folder under a host. */
    readonly folder: string,
    protected readonly run: { host: Host; sources: Sources; resources: ResourceSet },
    private readonly configHostPath?: string,
  ) {}

  /** The input resources that a host read from this file. */
  inInput(name: string): Resource[] {
    const besideConfig = join(dirname(this.configHostPath ?? '.'), name);
    for (const path of new Set([besideConfig, normalize(name)])) {
      const found = this.run.resources.all.filter(
        (resource) => normalize(hostPathOf(resource) ?? '') === path,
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
    return parseFile(file, this.text(name), { budget: new Budget(this.run.host) }).flatMap((document) =>
      this.valuesIn(document.value, { file, document, path: [] }),
    );
  }

  /** The text of a file on disk. */
  text(name: string): string {
    return this.run.host.readText(this.use(name), join(this.folder, name)).text;
  }

  bytes(name: string): Uint8Array {
    return this.run.host.readBytes(this.use(name), join(this.folder, name));
  }

  isFile(name: string): boolean {
    return this.run.host.stat(resolve(this.folder, name))?.type === 'file';
  }

  /** The real path of a file or folder on disk, once it is known to be inside the folder. */
  pathOf(name: string): string {
    const outside = new InputError(
      `"${name}" is outside the config's folder; move it there, or put its content inline`,
    );
    if (isAbsolute(name) || escapes(this.folder, resolve(this.folder, name))) throw outside;
    const path = this.run.host.realpath(resolve(this.folder, name));
    if (path === undefined) {
      throw new InputError(
        `cannot find "${name}" in the input or on disk; a container has no files, so put the content inline`,
      );
    }
    if (escapes(this.run.host.realpath(this.folder) ?? this.folder, path)) throw outside;
    return path;
  }

  private use(name: string): string {
    const path = this.pathOf(name);
    this.run.sources.configFiles.add(path);
    return path;
  }

  private valuesIn(value: Value, origin: Origin): Value[] {
    return openLists(value).map(({ value: item, path }) => {
      if (isContainer(item)) this.run.sources.register(item, { ...origin, path: [...origin.path, ...path] });
      return item;
    });
  }

  private copyOf(item: Resource): Resource {
    const copy = clone(item);
    removeHostAnnotations(copy);
    this.run.sources.registerCopy(copy, item);
    return copy;
  }
}

/** Whether `path` lies outside `folder`. */
export function escapes(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route === '..' || route.startsWith('../') || isAbsolute(route);
}
