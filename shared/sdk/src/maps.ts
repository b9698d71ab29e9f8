import { ensureMap as ensureBareMap, type Resource } from '@krm-fleet/kubernetes';
import { forAuthor } from '@krm-fleet/runtime';
import { child, isMap, type Mapping } from '@krm-fleet/yaml';

/**
 * The map that these keys lead to from `parent`, which is the resource or a map in it. Missing maps are made.
 * Throws InputError if something else stands in the way.
 */
export function ensureMap(resource: Resource, parent: Mapping, ...keys: string[]): Mapping {
  let map = parent;
  for (const key of keys) {
    const existing = child(map, key);
    map = isMap(existing) ? existing : forAuthor(ensureBareMap(resource, map, key));
  }
  return map;
}
