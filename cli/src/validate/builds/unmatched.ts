import { formatFile, type Problem } from '@krm-fleet/kubernetes';
import { inputsOf, type Kustomization } from '@krm-fleet/kustomize';
import type { Deployment } from '../../deployments/index.ts';

/** By code: the lists whose entries may match nothing, and the field at which that is reported. */
const ENTRIES: Record<string, [lists: string[], field: string]> = {
  'unmatched-patch': [['patches', 'patchesJson6902'], 'target'],
  'unmatched-image': [['images', 'imageTags'], 'name'],
};

export function isUnmatched({ code }: Problem): boolean {
  return Object.hasOwn(ENTRIES, code);
}

/** A component's entry, or a patch that a Flux parent hands to all its children, is idle only if it is so in every build. */
export class EntryUsers {
  private readonly users = new Map<string, Set<string>>();

  constructor(deployments: readonly Deployment[]) {
    const known = new Map<Kustomization, string[]>();
    for (const { top, name } of deployments)
      for (const owner of top ? inputsOf(top).kustomizations : []) {
        if (!known.has(owner)) known.set(owner, placesIn(owner));
        for (const place of known.get(owner) ?? [])
          this.users.set(place, (this.users.get(place) ?? new Set()).add(name));
      }
  }

  /** The names of the builds that run the entry. */
  of(problem: Problem): string[] {
    return [...(this.users.get(`${formatFile(problem)}:${problem.column}`) ?? [])];
  }
}

function placesIn({ config, context }: Kustomization): string[] {
  return Object.values(ENTRIES).flatMap(([lists, field]) =>
    lists.flatMap((list) =>
      (Array.isArray(config[list]) ? config[list] : []).map((_, index) => {
        const place = context.files.sources.locate(config, [list, index, field]);
        return `${formatFile(place)}:${place.column}`;
      }),
    ),
  );
}
