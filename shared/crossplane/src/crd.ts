import type { Resource } from '@krm-fleet/kubernetes';
import { valueAt, type Mapping } from '@krm-fleet/yaml';

export interface Naming {
  group: string;
  kind: string;
  plural: string;
  namespaced?: boolean | undefined;
  categories?: string[];
}

export function newCrd(
  { group, kind, plural, namespaced, categories }: Naming,
  versions: Mapping[],
): Resource {
  const spec = {
    group,
    names: { kind, plural, ...(categories && { categories }) },
    scope: namespaced ? 'Namespaced' : 'Cluster',
    versions,
  };
  const metadata = { name: `${plural}.${group}` };
  return { apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition', metadata, spec };
}

/** Whether Crossplane made this CRD of an XRD. Functions write the status of such a kind, so it is checked too. */
export function isMadeOfXrd(crd: Resource): boolean {
  const categories = valueAt(crd, ['spec', 'names', 'categories']);
  return Array.isArray(categories) && categories.some((name) => name === 'composite' || name === 'claim');
}
