import {
  hostIndexOf,
  hostPathOf,
  isResource,
  nameOf,
  namespaceOf,
  type Resource,
} from '@krm-fleet/kubernetes';
import {
  YamlError,
  formatPath,
  parseYaml,
  pathTo,
  positionOf,
  type Container,
  type Path,
  type Value,
  type YamlDocument,
} from '@krm-fleet/yaml';
import { STDIN } from './io.ts';
import { tuneOptimizerFor } from './optimizer.ts';
import { failure, type Location, type ResourceRef } from './problem.ts';

export interface Origin {
  file: string;
  document: YamlDocument;
  /** From the document's root to the value. */
  path: Path;
}

/** Parses a stream. Throws Failure, with the file and line. */
export function parseFile(file: string, text: string, wrapperDepth = 0): YamlDocument[] {
  tuneOptimizerFor(text.length);
  try {
    return parseYaml(text, { wrapperDepth });
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    throw failure(error.message, { file, line: error.line, column: error.column });
  }
}

export function refOf(resource: Resource): ResourceRef {
  const { apiVersion, kind } = resource;
  return { apiVersion, kind, name: nameOf(resource), namespace: namespaceOf(resource) };
}

/** Knows where each resource and each part of a config was read. */
export class Sources {
  /** The real paths of the files that configs have named. */
  readonly configFiles = new Set<string>();
  private readonly origins = new Map<object, Origin>();
  /** Configs and the files they name, whose inner maps and lists are found by searching. */
  private readonly configs: { root: Container; original: object }[] = [];

  register(value: object, origin: Origin): void {
    this.origins.set(value, origin);
  }

  originOf(value: object): Origin | undefined {
    return this.origins.get(value);
  }

  /** Makes every part of `root` locatable, at the place of `original`, of which it may be a copy. */
  registerConfig(root: Container, original: object = root): void {
    this.configs.push({ root, original });
  }

  /** `where` is a resource, or any map or list of a config. */
  locate(where: object | undefined, path: Path = []): Location {
    if (where === undefined) return {};
    const origin = this.origins.get(where);
    for (const { root, original } of origin ? [] : this.configs) {
      const prefix = pathTo(root as Value, where as Container);
      if (prefix && original !== where) return this.locate(original, [...prefix, ...path]);
    }

    const field = formatPath(path) || undefined;
    if (!isResource(where)) return { field, ...(origin && position(origin, path)) };
    // A host sends every file in one stream, whose line numbers would mislead.
    const hostFile = origin === undefined || origin.file === STDIN ? hostPathOf(where) : undefined;
    const place = hostFile ? { file: hostFile, index: hostIndexOf(where) } : origin && position(origin, path);
    return { resource: refOf(where), field, ...place };
  }
}

function position(origin: Origin, path: Path): Location {
  return { file: origin.file, ...positionOf(origin.document, [...origin.path, ...path]) };
}
