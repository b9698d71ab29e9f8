import { ensureMap } from '@krm-fleet/kubernetes';
import { reportPassedBy, type Context } from '@krm-fleet/runtime';
import { child, isMap, keysOf, setChild } from '@krm-fleet/yaml';
import type { TargetField, Targets } from './targets.ts';

export type Pairs = Record<string, string>;

export function entriesOf(pairs: Pairs): [key: string, value: string][] {
  return keysOf(pairs).map((key) => [key, pairs[key] ?? '']);
}

/** Leaves out the resources of encrypted files, and warns of each that lacks one of the entries. */
export function passByEncrypted(
  field: 'labels' | 'annotations',
  entries: [string, string][],
  targets: Targets,
  { inPlace, resources, workspace, report }: Context,
): void {
  for (const resource of inPlace ? resources.all : []) {
    if (!workspace.isInEncryptedFile(resource) || !targets.includes(resource)) continue;
    targets.excluded.add(resource);
    const held = child(resource.metadata, field);
    if (entries.some(([key, value]) => child(held, key) !== value)) reportPassedBy(report, resource, field);
  }
}

/** Writes labels or annotations into the map at a field, or into each map if it is a list. They come from `pairs`. */
export function writePairs(
  { resource, parent, key, spec }: TargetField,
  entries: [string, string][],
  targets: Targets,
  { pairs, because }: { pairs: Pairs; because: Context['because'] },
): void {
  const held = child(parent, key);
  for (const [name, value] of entries) {
    if (targets.excludesPath(resource, spec.path, name)) continue;
    const maps = Array.isArray(held) ? held.filter(isMap) : [ensureMap(resource, parent, key)];
    for (const map of maps) {
      setChild(map, name, value);
      because(map, name, '', [pairs, name]);
    }
  }
}
