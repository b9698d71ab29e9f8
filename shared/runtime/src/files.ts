import {
  InputError,
  hostPathOf,
  openLists,
  removeHostAnnotations,
  type Resource,
} from '@krm-fleet/kubernetes';
import { addTo, clone, isContainer, type Key, type ParseOptions, type Value } from '@krm-fleet/yaml';
import { isAbsolute, join, normalize, dirname, relative, resolve } from 'pathe';
import { Budget } from './budget.ts';
import type { Host } from './host.ts';
import { originsInBlock, parseInline } from './inline-text.ts';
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

  get host(): Host {
    return this.run.host;
  }

  get sources(): Sources {
    return this.run.sources;
  }

  /** A file's name as messages show it. */
  shown(name: string): string {
    return join(this.folder, name);
  }

  /** The input resources that a host read from this file. */
  inInput(name: string): Resource[] {
    const besideConfig = join(dirname(this.configHostPath ?? '.'), name);
    const { byHostPath } = filesOf(this.run);
    return byHostPath.get(besideConfig) ?? byHostPath.get(normalize(name)) ?? [];
  }

  /** The names of the files below this folder that a host read input resources from. */
  inputFilesIn(folder: string): string[] {
    const cwd = this.host.workingFolder();
    const base = resolve(cwd, dirname(this.configHostPath ?? '.'));
    const within = join(base, folder);
    return [...filesOf(this.run).byHostPath.keys()]
      .map((path) => resolve(cwd, path))
      .filter((path) => path !== within && !escapes(within, path))
      .map((path) => relative(base, path));
  }

  /** Keeps every step from changing the input resources of this file, as a patch's must stay. */
  freeze(name: string): void {
    const { resources } = this.run;
    const named = filesOf(this.run).byOrigin.get(this.absolute(name)) ?? [];
    for (const resource of [...this.inInput(name), ...named]) resources.freeze(resource);
  }

  /** The documents of a YAML or JSON file, with Lists opened, as copies: from the input if it is there, else from disk. */
  read(name: string, options: ParseOptions = {}): Value[] {
    const items = this.inInput(name);
    if (items.length > 0) return items.map((item) => this.copyOf(item));
    const file = this.shown(name);
    return parseFile(file, this.text(name), { ...options, budget: new Budget(this.run.host) }).flatMap(
      (document) => this.valuesIn(document.value, { file, document, path: [] }),
    );
  }

  /** Like `read`, for the text that a config has at `holder[key]`. */
  readInline(text: string, holder: object, key: Key, options: ParseOptions = {}): Value[] {
    const { sources } = this.run;
    const originOf = originsInBlock(sources.originOf(holder, [key]));
    return parseInline(text, options).flatMap(({ value }, index) =>
      openLists(value).map(({ value: item, path }) => {
        if (!isContainer(item)) return item;
        if (originOf) sources.register(item, originOf(index, path));
        else sources.registerCopy({ [key]: item }, holder);
        return item;
      }),
    );
  }

  /** The text of a file on disk. */
  text(name: string): string {
    return this.run.host.readText(this.use(name), this.shown(name)).text;
  }

  bytes(name: string): Uint8Array {
    return this.run.host.readBytes(this.use(name), this.shown(name));
  }

  isFile(name: string): boolean {
    return this.run.host.stat(this.absolute(name))?.type === 'file';
  }

  /** The real path of a file or folder on disk, once it is known to be inside the folder. */
  pathOf(name: string): string {
    const outside = new InputError(
      `"${name}" is outside the config's folder; move it there, or put its content inline`,
    );
    if (isAbsolute(name) || escapes(this.absolute('.'), this.absolute(name))) throw outside;
    const path = this.run.host.realpath(this.absolute(name));
    if (path === undefined) {
      throw new InputError(
        `cannot find "${name}" in the input or on disk; a container has no files, so put the content inline`,
      );
    }
    if (escapes(this.run.host.realpath(this.folder) ?? this.absolute('.'), path)) throw outside;
    return path;
  }

  /** pathe's own idea of the working folder holds only under Node. */
  private absolute(name: string): string {
    return resolve(this.host.workingFolder(), this.folder, name);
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

type ResourcesByFile = Record<'byHostPath' | 'byOrigin', Map<string, Resource[]>>;
const knownFiles = new WeakMap<readonly Resource[], ResourcesByFile>();

/** A config may name as many files as there are resources. */
function filesOf({ resources, host }: { resources: ResourceSet; host: Host }): ResourcesByFile {
  let files = knownFiles.get(resources.all);
  if (files) return files;
  knownFiles.set(resources.all, (files = { byHostPath: new Map(), byOrigin: new Map() }));
  for (const { value, origin } of resources.items) {
    const hostPath = hostPathOf(value);
    if (hostPath !== undefined) addTo(files.byHostPath, normalize(hostPath), value);
    if (origin) addTo(files.byOrigin, resolve(host.workingFolder(), origin.file), value);
  }
  return files;
}

/** Whether `path` lies outside `folder`. Under QuickJS, relative ones start from the root. */
export function escapes(folder: string, path: string): boolean {
  if (folder !== '' && path.startsWith(`${folder}/`) && !path.includes('..', folder.length)) return false;
  const route = relative(folder, path);
  return route === '..' || route.startsWith('../') || isAbsolute(route);
}
