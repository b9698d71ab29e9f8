import { ensureMap } from '@krm-fleet/kubernetes';
import { child, isMap, keysOf, setChild } from '@krm-fleet/yaml';
import type { TargetField, Targets } from './targets.ts';

export type Pairs = Record<string, string>;

export function entriesOf(pairs: Pairs): [key: string, value: string][] {
  return keysOf(pairs).map((key) => [key, pairs[key] ?? '']);
}

/** Writes labels or annotations into the map at a field, or into each map if it is a list. */
export function writePairs(
  { resource, parent, key, spec }: TargetField,
  entries: [string, string][],
  targets: Targets,
): void {
  const held = child(parent, key);
  for (const [name, value] of entries) {
    if (targets.excludesPath(resource, spec.path, name)) continue;
    const maps = Array.isArray(held) ? held.filter(isMap) : [ensureMap(resource, parent, key)];
    for (const map of maps) setChild(map, name, value);
  }
}
