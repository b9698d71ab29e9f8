import {
  BUILT_IN_WORKLOADS,
  POD_HOLDERS,
  joinPath,
  labelsOf,
  matchesKind,
  namespaceOf,
  podTemplatesOf,
  type Resource,
  type Workload,
} from '@krm-fleet/kubernetes';
import type { ResourceSet } from '@krm-fleet/runtime';
import type { Targets } from '@krm-fleet/transform';
import { child, isMap, keysOf, textOf, valueAt, type Mapping } from '@krm-fleet/yaml';

/** Pods of the input that the labels do not targets. */
export interface Bystander {
  resource: Resource;
  labels: Mapping;
  /** The config excludes them; the others are of a kind that is not declared under `workloads`. */
  excluded: boolean;
}

function mayShareNamespace(a: string | undefined, b: string | undefined): boolean {
  return a === b || a === undefined || b === undefined;
}

/** The pods that the input runs, for judging what a new label would do to a selector. */
export class Pods {
  private readonly namespaces = new Set<string | undefined>();
  private readonly bystandersByLabel = new Map<string, Bystander[]>();

  constructor(resources: ResourceSet, targets: Targets, declared: readonly Workload[]) {
    const known = [...BUILT_IN_WORKLOADS, ...declared];
    for (const resource of resources.editable) {
      const workload = known.find((kind) => matchesKind(kind, resource));
      const template = workload
        ? podTemplatesOf(resource, [workload])[0]
        : valueAt(resource, ['spec', 'template']);
      const holdsPods =
        workload !== undefined || isMap(template) || POD_HOLDERS.some((kind) => matchesKind(kind, resource));
      if (holdsPods) this.namespaces.add(namespaceOf(resource));

      const labels = isMap(template) ? labelsOf(template) : undefined;
      if (!labels) continue;
      const excluded =
        targets.excluded.has(resource) ||
        targets.excludesPath(resource, joinPath(workload?.podTemplate ?? 'spec/template', 'metadata/labels'));
      if (excluded || !workload) this.addBystander({ resource, labels, excluded });
    }
  }

  existNear(resource: Resource): boolean {
    const namespace = namespaceOf(resource);
    return namespace === undefined
      ? this.namespaces.size > 0
      : this.namespaces.has(namespace) || this.namespaces.has(undefined);
  }

  bystandersSelectedBy(selector: Mapping, owner: Resource): Bystander[] {
    if (this.bystandersByLabel.size === 0) return [];
    const keys = keysOf(selector);
    const lists = keys.map((key) => this.bystandersByLabel.get(`${key}=${textOf(selector, key)}`) ?? []);
    const [shortest = []] = lists.sort((a, b) => a.length - b.length);
    return shortest.filter(
      ({ resource, labels }) =>
        mayShareNamespace(namespaceOf(resource), namespaceOf(owner)) &&
        keys.every((key) => child(labels, key) === selector[key]),
    );
  }

  private addBystander(bystander: Bystander): void {
    for (const key of keysOf(bystander.labels)) {
      const label = `${key}=${textOf(bystander.labels, key)}`;
      const list = this.bystandersByLabel.get(label);
      if (list) list.push(bystander);
      else this.bystandersByLabel.set(label, [bystander]);
    }
  }
}
