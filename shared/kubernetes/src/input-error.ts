import { pathTo, type Container, type Key, type Mapping, type Path } from '@krm-fleet/yaml';

/** A mistake in a resource or a config. The runtime adds the file, line, resource and field. */
export class InputError extends Error {
  /** A resource, or any map or list of the config. */
  readonly where: object | undefined;
  readonly path: Path;

  constructor(message: string, where?: object, path: Path = []) {
    super(message);
    this.where = where;
    this.path = path;
  }
}

/** The path of `container[key]` within a resource. */
export function fieldPath(resource: Mapping, container: Container, key: Key): Path {
  return [...(pathTo(resource, container) ?? []), key];
}
