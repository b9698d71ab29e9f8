import { InputError, hostIndexOf, hostPathOf, isResource, refOf, type Location } from '@krm-fleet/kubernetes';
import {
  YamlError,
  child,
  childKeys,
  formatPath,
  isContainer,
  parseYaml,
  positionOf,
  type Container,
  type ParseOptions,
  type Path,
  type YamlDocument,
} from '@krm-fleet/yaml';
import type { Budget } from './budget.ts';
import { STDIN } from './host.ts';
import { findItem, innerTrace, traceAt, type Item, type Origin, type Trace } from './item.ts';

export interface FileOptions extends Omit<ParseOptions, 'budget'> {
  budget?: Budget | undefined;
}

/** Parses a stream. Throws InputError, with the file and line. */
export function parseFile(
  file: string,
  text: string,
  { budget, ...options }: FileOptions = {},
): YamlDocument[] {
  try {
    if (!budget) return parseYaml(text, options);
    budget.admit(file, text);
    return parseYaml(text, {
      ...options,
      budget: { left: () => budget.partsLeft(), spend: (parts) => budget.spend(file, parts) },
    });
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    throw InputError.at({ file, line: error.line, column: error.column }, 'invalid-yaml', error.message);
  }
}

/** The file, line and column of a value, or of `path` within it. */
export function positionIn(origin: Origin | undefined, path: Path = []): Location {
  return origin ? { file: origin.file, ...positionOf(origin.document, [...origin.path, ...path]) } : {};
}

interface Part {
  /** The config, or the document of a file that a config names. */
  root: object;
  path: Path;
}

/** Knows where each part of a config was read. A resource's item knows that of the resource. */
export class Sources {
  /** The real paths of the files that configs have named. */
  readonly configFiles = new Set<string>();
  private readonly roots = new WeakMap<object, Trace>();
  private readonly parts = new WeakMap<object, Part>();
  /** Searched only when a place is asked for, which a clean run never does. */
  private unsearched: { copy: Container; original: object }[] = [];

  /** `fields` has the parts that were put in from elsewhere. */
  register(config: Container, origin: Origin | undefined, fields?: Trace['fields']): void {
    this.roots.set(config, { origin, fields });
    this.registerCopy(config, config);
  }

  /** Makes every part of `copy` locatable, at the same place in `original`. */
  registerCopy(copy: Container, original: object): void {
    this.unsearched.push({ copy, original });
  }

  /** Locates a map or list that stands for a whole config, and has no place in it. */
  registerPart(part: object, config: object): void {
    this.parts.set(part, this.partOf(config));
  }

  /** `where` is a resource, or any map or list of a config. */
  originOf(where: object, path: Path = []): Origin | undefined {
    const { root, path: prefix } = this.partOf(where);
    const item = findItem(root);
    if (item) return traceAt(item, [...prefix, ...path]).origin;
    const trace = this.roots.get(root);
    return trace && [...prefix, ...path].reduce(innerTrace, trace).origin;
  }

  /** Whether this is a resource of the input, and not a part of a config. */
  isResource(where: object | undefined): boolean {
    return where !== undefined && findItem(where) !== undefined;
  }

  locate(where: object | undefined, path: Path = []): Location {
    if (where === undefined) return {};
    const { root, path: prefix } = this.partOf(where);
    return describe(root, [...prefix, ...path], this.originOf(where, path));
  }

  /** The place of a field in the resource's own file, whatever has written to it since. */
  locateAsRead({ value, origin }: Item, path: Path): Location {
    return describe(value, path, origin && { ...origin, path: [...origin.path, ...path] });
  }

  private partOf(where: object): Part {
    if (findItem(where)) return { root: where, path: [] };
    if (!this.parts.has(where)) {
      for (const { copy, original } of this.unsearched)
        this.search(
          copy,
          (findItem(original) ? undefined : this.parts.get(original)) ?? { root: original, path: [] },
        );
      this.unsearched = [];
    }
    return this.parts.get(where) ?? { root: where, path: [] };
  }

  private search(container: Container, { root, path }: Part): void {
    this.parts.set(container, { root, path });
    for (const key of childKeys(container)) {
      const inner = child(container, key);
      if (isContainer(inner)) this.search(inner, { root, path: [...path, key] });
    }
  }
}

function describe(root: object, path: Path, origin: Origin | undefined): Location {
  const field = formatPath(path) || undefined;
  if (!isResource(root)) return { field, ...positionIn(origin) };
  // A host sends every file in one stream, whose line numbers would mislead.
  const hostFile = origin === undefined || origin.file === STDIN ? hostPathOf(root) : undefined;
  const place = hostFile ? { file: hostFile, index: hostIndexOf(root) } : positionIn(origin);
  return { resource: refOf(root), field, ...place };
}
