import { ensureMap, type Resource } from '@krm-fleet/kubernetes';
import { reportPassedBy, type Context } from '@krm-fleet/runtime';
import { addTo, child, isMap, keysOf, setTied, tie, type Place } from '@krm-fleet/yaml';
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

/** Writes the labels or annotations of one config, `pairs`, field by field. */
export class PairWriter {
  /** For each resource and key, the places that it is new in. */
  private readonly added = new Map<Resource, Map<string, Place[]>>();

  constructor(
    private readonly pairs: Pairs,
    private readonly targets: Targets,
    private readonly context: Pick<Context, 'because' | 'dialect' | 'resources'>,
  ) {}

  /** Writes into the map at a field, or into each map if it is a list. */
  write({ resource, parent, key, spec }: TargetField, entries: [string, string][]): void {
    const { tiesPairs } = this.context.dialect;
    const held = child(parent, key);
    for (const [name, value] of entries) {
      if (this.targets.excludesPath(resource, spec.path, name)) continue;
      const maps = Array.isArray(held) ? held.filter(isMap) : [ensureMap(resource, parent, key)];
      for (const map of maps) {
        if (tiesPairs && child(map, name) === undefined) {
          const places = this.added.get(resource) ?? new Map<string, Place[]>();
          this.added.set(resource, places);
          addTo(places, name, {
            container: map,
            key: name,
            leads: tiesPairs === 'all' || parent !== resource.metadata,
          });
        }
        setTied(map, name, value);
        this.context.because(map, name, '', [this.pairs, name]);
      }
    }
  }

  finish(): void {
    for (const [resource, placesOf] of this.added)
      for (const [name, places] of placesOf) {
        if (places.length < 2) continue;
        tie(this.pairs[name] ?? '', places);
        this.context.resources.itemOf(resource).hasTies = true;
      }
  }
}
