import {
  DEFAULT_NAMESPACE,
  isKind,
  labelsOf,
  nameOf,
  namespaceOf,
  type Resource,
  type Workload,
} from '@krm-fleet/kubernetes';
import type { ResourceSet } from '@krm-fleet/runtime';
import type { TargetField, Pairs, Targets } from '@krm-fleet/transform';
import { child, isMap, pathTo, valueAt, type Mapping } from '@krm-fleet/yaml';
import { Pods, type Bystander } from './pods.ts';

/** Decides which selectors may gain the labels without changing the pods that they select. */
export class SelectorGuard {
  /** Pods of undeclared kinds that must gain the labels too, because a selector of theirs did. */
  readonly adopted = new Set<Mapping>();
  private knownPods: Pods | undefined;
  private servicesWithEndpoints: Set<string> | undefined;

  constructor(
    private readonly resources: ResourceSet,
    private readonly targets: Targets,
    private readonly workloads: readonly Workload[],
    private readonly labels: Pairs,
  ) {}

  allows({ resource, parent, key, spec }: TargetField): boolean {
    const isFlatSelector =
      key === 'selector' &&
      (isKind(resource, '', 'Service') || isKind(resource, '', 'ReplicationController'));
    if (key !== 'matchLabels' && !isFlatSelector) return true;
    if (this.aimsAtOtherNamespaces(resource, parent)) return false;

    const selector = child(parent, key);
    if (isMap(selector) && Object.keys(selector).length > 0)
      return this.keepsBystanders(this.pods.bystandersSelectedBy(selector, resource));
    // An empty selector means every pod, as in a policy that denies all traffic.
    if (!spec.create) return false;
    return !isKind(resource, '', 'Service') || this.wantsSelector(resource, parent);
  }

  private get pods(): Pods {
    return (this.knownPods ??= new Pods(this.resources, this.targets, this.workloads));
  }

  private aimsAtOtherNamespaces(resource: Resource, labelSelector: Mapping): boolean {
    if (labelSelector === resource.spec || labelSelector === child(resource.spec, 'selector')) return false;
    const term = valueAt(resource, pathTo(resource, labelSelector)?.slice(0, -1) ?? []);
    if (!isMap(term) || (term.podSelector !== labelSelector && term.labelSelector !== labelSelector))
      return false;
    const own = [namespaceOf(resource), ...this.resources.previousIds(resource).map((id) => id.namespace)];
    return (
      term.namespaceSelector != null ||
      (Array.isArray(term.namespaces) && term.namespaces.some((name) => !own.includes(name as string)))
    );
  }

  private keepsBystanders(selected: Bystander[]): boolean {
    const wouldLoseOwnPods = ({ resource }: Bystander): boolean => {
      const own = valueAt(resource, ['spec', 'selector', 'matchLabels']);
      return Object.entries(this.labels).some(([key, value]) => (child(own, key) ?? value) !== value);
    };
    if (selected.some((bystander) => bystander.excluded || wouldLoseOwnPods(bystander))) return false;
    for (const { labels } of selected) this.adopted.add(labels);
    return true;
  }

  /** Bases often leave a Service's selector to their labels. Others have none because their backends are elsewhere. */
  private wantsSelector(service: Resource, spec: Mapping): boolean {
    if (spec.type === 'ExternalName' || !this.pods.existNear(service)) return false;
    this.servicesWithEndpoints ??= new Set(this.resources.all.flatMap(serviceBackedBy));
    const names = [nameOf(service), ...this.resources.previousIds(service).map((id) => id.name)];
    return !names.some((name) =>
      this.servicesWithEndpoints?.has(`${namespaceOf(service) ?? DEFAULT_NAMESPACE}/${name}`),
    );
  }
}

function serviceBackedBy(resource: Resource): string[] {
  const isSlice = isKind(resource, 'discovery.k8s.io', 'EndpointSlice');
  const name = isSlice
    ? child(labelsOf(resource), 'kubernetes.io/service-name')
    : isKind(resource, '', 'Endpoints') && nameOf(resource);
  return typeof name === 'string' ? [`${namespaceOf(resource) ?? DEFAULT_NAMESPACE}/${name}`] : [];
}
