import { Links, isText, nameOf, namespaceOf, type Resource } from '@krm-fleet/kubernetes';
import { setOf, type Item } from '@krm-fleet/runtime';
import { addTo, type Mapping } from '@krm-fleet/yaml';

/** The kinds from which a deployer takes settings. */
const CONSULTED = /^(?:ConfigMap|Secret|GitRepository|OCIRepository|Bucket|ArtifactGenerator)$/;

/** What is known to be in one cluster, of the objects that say how things are deployed there. */
export class Cluster {
  private readonly byKind = new Map<string, Item[]>();

  private readonly made = new Set<string>();

  constructor(
    /** The folder or file from which all its deployments descend. */
    readonly name: string,
    /** The objects in files that no build uses. They may be in any cluster. */
    private readonly outer?: Cluster,
  ) {}

  add(items: readonly Item[]): void {
    for (const { id } of new Links(setOf(items)).madeObjects) this.made.add(`${id.kind}/${id.name}`);
    for (const item of items) {
      const { kind } = item.value;
      if (CONSULTED.test(kind)) addTo(this.byKind, kind, item);
    }
  }

  /** Its own come first. */
  all(kind: string): Item[] {
    return [...(this.byKind.get(kind) ?? []), ...(this.outer?.all(kind) ?? [])];
  }

  /** `reference` has a kind, a name and perhaps a namespace. */
  find(reference: Mapping, referrer: Resource): Item | undefined {
    const namespace = isText(reference.namespace) ? reference.namespace : namespaceOf(referrer);
    const { kind, name } = reference;
    if (!isText(kind) || !isText(name)) return undefined;
    const found = (this.byKind.get(kind) ?? []).filter(
      ({ value }) =>
        nameOf(value) === name && (!namespace || (namespaceOf(value) ?? namespace) === namespace),
    );
    // Without a cluster to go by, each of several may be meant for another.
    if (!this.outer) return found.length === 1 ? found[0] : undefined;
    // What is made at run time has values that no file shows.
    return (
      found.at(-1) ?? (this.made.has(`${kind}/${name}`) ? undefined : this.outer.find(reference, referrer))
    );
  }
}
