import { isText, nameOf, namespaceOf, type Resource } from '@krm-fleet/kubernetes';
import type { Item } from '@krm-fleet/runtime';
import type { Mapping } from '@krm-fleet/yaml';

/** The kinds from which a deployer takes settings. */
const CONSULTED = /^(?:ConfigMap|Secret|GitRepository|OCIRepository|Bucket|ArtifactGenerator)$/;

/** What is known to be in one cluster, of the objects that say how things are deployed there. */
export class Cluster {
  private readonly byKind = new Map<string, Item[]>();

  constructor(
    /** The folder or file from which all its deployments descend. */
    readonly name: string,
    /** The objects in files that no build uses. They may be in any cluster. */
    private readonly outer?: Cluster,
  ) {}

  add(items: readonly Item[]): void {
    for (const item of items) {
      const { kind } = item.value;
      if (CONSULTED.test(kind) && !this.byKind.get(kind)?.push(item)) this.byKind.set(kind, [item]);
    }
  }

  /** Its own come first. */
  all(kind: string): Item[] {
    return [...(this.byKind.get(kind) ?? []), ...(this.outer?.all(kind) ?? [])];
  }

  /** `reference` has a kind, a name and perhaps a namespace. */
  find(reference: Mapping, referrer: Resource): Item | undefined {
    const namespace = isText(reference.namespace) ? reference.namespace : namespaceOf(referrer);
    const found = (this.byKind.get(isText(reference.kind) ? reference.kind : '') ?? []).filter(
      ({ value }) =>
        nameOf(value) === reference.name && (!namespace || (namespaceOf(value) ?? namespace) === namespace),
    );
    // Among loose files, each of several may be meant for another cluster.
    return found.length === 1 || this.outer
      ? (found.at(-1) ?? this.outer?.find(reference, referrer))
      : undefined;
  }
}
