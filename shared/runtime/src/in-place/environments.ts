import { isCrd, isKind, type Resource } from '@krm-fleet/kubernetes';
import type { Item } from '../item.ts';
import { identityClashes } from '../resource-checks.ts';
import type { ResourceSet } from '../resource-set.ts';
import { fileOf } from './files.ts';

interface Overlap {
  names: [string, string];
  smallerSize: number;
  shared: number;
}

/** A generated resource has no file yet. */
const foldersIn = (item: Item): string[] => (item.isNew ? [] : fileOf(item).split('/').slice(0, -1));

/** Folders that hold the same resources, as dev and prod do, go to different clusters. */
export class Environments {
  /** For a folder's name, the names of all the folders that are alternatives to it, and its own. */
  private readonly alternatives = new Map<string, Set<string>>();
  private readonly folders = new Map<Resource, string[]>();

  constructor(private readonly resources: ResourceSet) {
    for (const { names, smallerSize, shared } of this.overlaps()) {
      if (shared * 2 < smallerSize) continue;
      const merged = new Set(names.flatMap((name) => [...(this.alternatives.get(name) ?? [name])]));
      for (const name of merged) this.alternatives.set(name, merged);
    }
  }

  areApart(a: Resource, b: Resource): boolean {
    if (this.alternatives.size === 0) return false;
    const [first, second] = [this.foldersOf(a), this.foldersOf(b)];
    return first.some(
      (name) =>
        !second.includes(name) &&
        second.some((other) => this.alternatives.get(name)?.has(other) && !first.includes(other)),
    );
  }

  private foldersOf(resource: Resource): string[] {
    let folders = this.folders.get(resource);
    if (!folders) this.folders.set(resource, (folders = foldersIn(this.resources.itemOf(resource))));
    return folders;
  }

  /** Each two folders with one parent that have resources in common. */
  private overlaps(): Iterable<Overlap> {
    // Apps that share a cluster often each bring these.
    const clashes = identityClashes(this.resources).filter(
      ([first]) => !isKind(first, '', 'Namespace') && !isCrd(first),
    );
    const sizes = clashes.length > 0 ? this.folderSizes() : new Map<string, number>();
    const overlaps = new Map<string, Overlap>();
    const latest = new Map<Resource, Resource>();
    for (const [first, next] of clashes) {
      const [a, b] = [this.foldersOf(latest.get(first) ?? first), this.foldersOf(next)];
      latest.set(first, next);
      const depth = a.findIndex((name, at) => name !== b[at]);
      const [nameA, nameB] = [a[depth], b[depth]];
      if (nameA === undefined || nameB === undefined) continue;
      const paths = [a, b].map((folders) => folders.slice(0, depth + 1).join('/'));
      const smallerSize = Math.min(...paths.map((path) => sizes.get(path) ?? 0));
      const overlap = overlaps.get(String(paths)) ?? { names: [nameA, nameB], smallerSize, shared: 0 };
      // Two apps may both bring a ConfigMap or a Role, but not one Deployment or Service.
      overlap.shared += first.spec ? smallerSize : 1;
      overlaps.set(String(paths), overlap);
    }
    return overlaps.values();
  }

  private folderSizes(): Map<string, number> {
    const sizes = new Map<string, number>();
    for (const resource of this.resources.all) {
      const folders = this.foldersOf(resource);
      for (const depth of folders.keys()) {
        const path = folders.slice(0, depth + 1).join('/');
        sizes.set(path, (sizes.get(path) ?? 0) + 1);
      }
    }
    return sizes;
  }
}
