import { isMap, type Mapping, type Value } from '@krm-fleet/yaml';
import { isPayload } from '../facts/path-tree.ts';
import { isText, type Resource } from '../resource.ts';
import { emitNames, statedGroup } from './readers.ts';
import type { Finder } from './reference.ts';

/** Beside one of these, a `target` says which resources to patch, wherever those are rendered. */
const PATCH_KEYS = ['patch', 'path', 'paths', 'jsonPatch', 'jsonPatches', 'operations'];

/** Finds each map in a custom resource that states a kind and a name. `opaque` holds what is not searched. */
export function readTypedReferences(resource: Resource, opaque: ReadonlySet<unknown>, finder: Finder): void {
  const search = (value: Value | undefined): void => {
    if (typeof value !== 'object' || opaque.has(value)) return;
    if (Array.isArray(value)) return value.forEach(search);
    if (!isMap(value)) return;
    if (isText(value.kind) && isText(value.name) && !finder.hasRead(value)) {
      const namespaceKey = isText(value.namespace) ? 'namespace' : undefined;
      const to = { group: statedGroup(value), kind: value.kind };
      emitNames(value, 'name', to, { namespaceKey, optional: true, isInferred: true }, finder);
    }
    searchIn(value, Object.keys(value));
  };
  const searchIn = (map: Mapping, keys: string[]): void => {
    for (const key of keys) {
      if (typeof map[key] !== 'object' || isPayload(key, map[key])) continue;
      if (key !== 'target' || !PATCH_KEYS.some((name) => map[name] != null)) search(map[key]);
    }
  };
  searchIn(
    resource,
    Object.keys(resource).filter((key) => key !== 'metadata' && key !== 'status'),
  );
}
