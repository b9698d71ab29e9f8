import { ensureMap as ensureBareMap, type Resource } from '@krm-fleet/kubernetes';
import { forAuthor } from '@krm-fleet/runtime';
import { clone as bareClone, type Mapping } from '@krm-fleet/yaml';

/** The map under `key`, which is made if it is missing. Throws InputError if something else stands there. */
export function ensureMap(resource: Resource, parent: Mapping, key: string): Mapping {
  return forAuthor(ensureBareMap(resource, parent, key));
}

/** A deep copy. */
export function clone<T>(value: T): T {
  return forAuthor(bareClone(value));
}
