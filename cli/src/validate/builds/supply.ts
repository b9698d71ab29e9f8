import {
  Selections,
  idOf,
  type LabelSelector,
  type Labelled,
  type Links,
  type Resource,
} from '@krm-fleet/kubernetes';
import { inputsOf, type Kustomization } from '@krm-fleet/kustomize';
import { findItem, setOf, type Item } from '@krm-fleet/runtime';
import { addTo } from '@krm-fleet/yaml';
import { mapAt, mapsAt, textAt } from '../../deployments/deployer.ts';
import type { Deployment } from '../../deployments/index.ts';
import { diskHost } from '../../files/folder-host.ts';
import { Catalog, suppliedBy } from './catalog.ts';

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
  readonly objects = new Catalog();
  private readonly broken = new Set<string>();
  /** The namespaces, or '' for an unknown one, into which a chart or an operator installs. */
  private readonly installedInto = new Set<string>();
  /** The kustomizations that list or generate from each file, by its name. */
  private readonly owners = new Map<string, Kustomization[]>();
  private readonly realPaths = new Map<string, string | undefined>();
  private selections: Selections | undefined;

  constructor(deployments: readonly Deployment[]) {
    for (const owner of new Set(
      deployments.flatMap(({ top }) => (top ? [...inputsOf(top).kustomizations] : [])),
    ))
      for (const name of [
        owner.file,
        ...owner.resources.flatMap((entry) => ('file' in entry ? entry.file.name : [])),
      ])
        addTo(this.owners, name, owner);
  }

  /** `representative` gives one item for those that are the same. */
  add(items: readonly Item[], links: Links, representative: (item: Item) => Item): void {
    const added = new Map<Item, Item>();
    for (const each of items) {
      const item = representative(each);
      if (this.items.has(item)) continue;
      this.items.add(item);
      added.set(each, item);
      const { group, kind, namespace } = idOf(item.value);
      const target = INSTALLERS[`${group}/${kind}`];
      if (target && isInstaller(item.value)) this.installedInto.add(target(item.value) ?? namespace ?? '');
    }
    for (const supplied of suppliedBy([...added.keys()], links)) {
      const item = added.get(supplied.item);
      if (item) this.objects.add([{ ...supplied, item }]);
    }
  }

  /** For a build that has failed, or is not known in full. */
  addBroken(namespaces: Iterable<string | undefined>): void {
    for (const namespace of namespaces) if (namespace !== undefined) this.broken.add(namespace);
  }

  isBroken(namespace: string | undefined): boolean {
    return namespace === undefined ? this.broken.size > 0 : this.broken.has(namespace);
  }

  /** Whether objects that the repository does not show may be in a namespace or, with none, anywhere. */
  mayLack(namespace: string | undefined): boolean {
    return namespace === undefined
      ? this.installedInto.size > 0
      : this.installedInto.has(namespace) || this.installedInto.has('');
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
    const name = referrer.origin?.file ?? '';
    if (!this.realPaths.has(name)) this.realPaths.set(name, diskHost.realpath(name));
    const file = this.realPaths.get(name);
    return !owners || file === undefined || owners.some((owner) => !inputsOf(owner).files.has(file));
  }
}

/** An Application installs unseen objects only from a chart or a plugin. */
function isInstaller(resource: Resource): boolean {
  if (resource.kind !== 'Application') return true;
  const sources = [mapAt(resource, ['spec', 'source']), ...mapsAt(resource, ['spec', 'sources'])];
  return sources.some(({ chart, helm, plugin }) => chart ?? helm ?? plugin);
}
