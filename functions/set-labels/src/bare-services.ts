import { DEFAULT_NAMESPACE, type Selections } from '@krm-fleet/kubernetes';
import type { ResourceSet } from '@krm-fleet/runtime';
import { isKind, labelsOf, nameOf, namespaceOf, type Mapping, type Resource } from '@krm-fleet/sdk';
import { child } from '@krm-fleet/yaml';

/** Bases often leave a Service's selector to their labels. Others have none because their backends are elsewhere. */
export class BareServices {
  private withEndpoints: Set<string> | undefined;
  private namespacesWithPods: Set<string | undefined> | undefined;

  constructor(
    private readonly resources: ResourceSet,
    private readonly selections: Selections,
  ) {}

  wantsSelector(service: Resource, spec: Mapping): boolean {
    const namespace = namespaceOf(service);
    if (spec.type === 'ExternalName' || !this.hasPodsNear(namespace)) return false;
    this.withEndpoints ??= new Set(this.resources.all.flatMap(serviceBackedBy));
    const names = [nameOf(service), ...this.resources.previousIds(service).map((id) => id.name)];
    return !names.some((name) => this.withEndpoints?.has(`${namespace ?? DEFAULT_NAMESPACE}/${name}`));
  }

  hasPodsNear(namespace?: string): boolean {
    const hasPods = (resource: Resource): boolean =>
      this.selections.labelledIn(resource).some(({ source }) => source !== 'operator');
    const known = (this.namespacesWithPods ??= new Set(this.resources.all.filter(hasPods).map(namespaceOf)));
    return namespace === undefined ? known.size > 0 : known.has(namespace) || known.has(undefined);
  }
}

function serviceBackedBy(resource: Resource): string[] {
  const isSlice = isKind(resource, 'discovery.k8s.io', 'EndpointSlice');
  const name = isSlice
    ? child(labelsOf(resource), 'kubernetes.io/service-name')
    : isKind(resource, '', 'Endpoints') && nameOf(resource);
  return typeof name === 'string' ? [`${namespaceOf(resource) ?? DEFAULT_NAMESPACE}/${name}`] : [];
}
