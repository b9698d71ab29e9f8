import type { Resource } from '@krm-fleet/kubernetes';
import type { Mapping } from '@krm-fleet/yaml';

export interface Naming {
  group: string;
  kind: string;
  plural: string;
  namespaced?: boolean | undefined;
}

export function newCrd({ group, kind, plural, namespaced }: Naming, versions: Mapping[]): Resource {
  const spec = { group, names: { kind, plural }, scope: namespaced ? 'Namespaced' : 'Cluster', versions };
  const metadata = { name: `${plural}.${group}` };
  return { apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition', metadata, spec };
}
