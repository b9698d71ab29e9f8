import {
  Selections,
  idOf,
  type LabelSelector,
  type Labelled,
  type Links,
  type Resource,
  type ResourceId,
} from '@krm-fleet/kubernetes';
import { inputsOf, type Kustomization } from '@krm-fleet/kustomize';
import { ResourceSet, findItem, type Item } from '@krm-fleet/runtime';
import { mapAt, mapsAt, textAt } from '../../deployments/deployer.ts';
import type { Deployment } from '../../deployments/index.ts';
import { diskHost } from '../../files/folder-host.ts';

/** An object that something in the repository applies, or has made at run time. */
export interface Supplied extends ResourceId {
  /** The resource itself, or its maker. */
  item: Item;
}

/** Kinds whose controllers install objects of which the repository shows nothing. */
const INSTALLERS: Record<string, (resource: Resource) => string | undefined> = {
  'helm.toolkit.fluxcd.io/HelmRelease': (release) => textAt(release, ['spec', 'targetNamespace']),
  'helm.cattle.io/HelmChart': (chart) => textAt(chart, ['spec', 'targetNamespace']),
  'argoproj.io/Application': (application) => textAt(application, ['spec', 'destination', 'namespace']),
  'operators.coreos.com/Subscription': () => undefined,
};

/** What all the builds and files of a repository supply. */
export class Supply {
  private readonly items = new Set<Item>();
  private readonly byKind = new Map<string, Map<string, Supplied[]>>();
  /** The namespaces, or '' for an unknown one, into which a chart or an operator installs. */
  private readonly installedInto = new Set<string>();
  /** The kustomizations that list or generate from each file, by its name. */
  private readonly owners = new Map<string, Set<Kustomization>>();
  private selections: Selections | undefined;

  constructor(deployments: readonly Deployment[]) {
    for (const owner of new Set(
      deployments.flatMap(({ top }) => (top ? [...inputsOf(top).kustomizations] : [])),
    ))
      for (const name of [
        owner.file,
        ...owner.resources.flatMap((entry) => ('file' in entry ? entry.file.name : [])),
      ])
        this.owners.set(name, (this.owners.get(name) ?? new Set()).add(owner));
  }

  /** `representative` gives one item for those that are the same. */
  add(items: readonly Item[], links: Links, representative: (item: Item) => Item): void {
    const added = new Map<Resource, Item>();
    for (const each of items) {
      const item = representative(each);
      if (this.items.has(item)) continue;
      this.items.add(item);
      added.set(each.value, item);
      const id = idOf(item.value);
      this.index({ ...id, item });
      const target = INSTALLERS[`${id.group}/${id.kind}`];
      if (target && isInstaller(item.value)) this.installedInto.add(target(item.value) ?? id.namespace ?? '');
    }
    for (const { id, resource } of links.madeObjects) {
      const item = added.get(resource);
      if (item) this.index({ ...id, item });
    }
  }

  /** For a build that is not known in full. */
  addUnknown(namespaces: Iterable<string | undefined>): void {
    for (const namespace of namespaces) if (namespace !== undefined) this.installedInto.add(namespace);
  }

  /** Whether objects that the repository does not show may be in a namespace or, with none, anywhere. */
  mayLack(namespace: string | undefined): boolean {
    return namespace === undefined
      ? this.installedInto.size > 0
      : this.installedInto.has(namespace) || this.installedInto.has('');
  }

  /** By name, in which `{n}` is any number. */
  ofKind(kind: string): ReadonlyMap<string, readonly Supplied[]> {
    return this.byKind.get(kind) ?? new Map();
  }

  /** Call once all is added. */
  select(selector: LabelSelector): readonly Labelled[] {
    this.selections ??= new Selections(setOf(this.items), [], () => []);
    return this.selections.select(selector);
  }

  /**
   * Whether another build's resource may be in the referrer's cluster. It is not if its kustomization holds the
   * referrer too: then that is another overlay of the same thing, and is applied in place of this one.
   */
  serves(supplier: Resource, referrer: Item): boolean {
    const owners = this.owners.get(findItem(supplier)?.origin?.file ?? '');
    const file = referrer.origin && diskHost.realpath(referrer.origin.file);
    return !owners || file === undefined || [...owners].some((owner) => !inputsOf(owner).files.has(file));
  }

  private index(supplied: Supplied): void {
    let byName = this.byKind.get(supplied.kind);
    if (!byName) this.byKind.set(supplied.kind, (byName = new Map<string, Supplied[]>()));
    if (!byName.get(supplied.name)?.push(supplied)) byName.set(supplied.name, [supplied]);
  }
}

/** An Application installs unseen objects only from a chart or a plugin. */
function isInstaller(resource: Resource): boolean {
  if (resource.kind !== 'Application') return true;
  const sources = [mapAt(resource, ['spec', 'source']), ...mapsAt(resource, ['spec', 'sources'])];
  return sources.some(({ chart, helm, plugin }) => chart ?? helm ?? plugin);
}

export function setOf(items: Iterable<Item>): ResourceSet {
  const resources = new ResourceSet();
  for (const item of items) resources.add(item);
  return resources;
}
