import { DEFAULT_NAMESPACE, idOf, nameOf, type Resource } from '@krm-fleet/kubernetes';

/** The same for two resources that a cluster would take for one. `fallback` is for those with no namespace. */
export function identityOf(resource: Resource, fallback = DEFAULT_NAMESPACE): string {
  return `${kindAndNamespaceOf(resource, fallback)}/${nameOf(resource)}`;
}

export function kindAndNamespaceOf(resource: Resource, fallback = DEFAULT_NAMESPACE): string {
  const { group, kind, namespace = fallback } = idOf(resource);
  return [group, kind, namespace].join('/');
}
