// Crossplane's own kinds. Field names, types and rules are facts from cluster/crds in
// github.com/crossplane/crossplane (Apache-2.0, the Crossplane Authors). scripts/generate-crossplane.ts reads them.
import type { Resource } from '@krm-fleet/kubernetes';
import type { Mapping } from '@krm-fleet/yaml';
import { newCrd, type Naming } from './crd.ts';

export interface Kind extends Naming {
  /** Versions that have the same schema share an entry. */
  schemas: { versions: string[]; schema: Mapping }[];
}

/** The CRDs of Crossplane's own kinds in one API group. */
export function crossplaneCrds(group: string): Resource[] {
  if (!/^\w+\.crossplane\.io$/.test(group)) return [];
  const kinds = Object.values(require('./generated/kinds.json') as Record<string, Kind>);
  return kinds.filter((kind) => kind.group === group).map(crdOf);
}

function crdOf(kind: Kind): Resource {
  const versions = kind.schemas.flatMap(({ versions: names, schema }) =>
    names.map((name) => ({
      name,
      served: true,
      subresources: { status: {} },
      schema: { openAPIV3Schema: schema },
    })),
  );
  return newCrd(
    kind,
    versions.map((version, index) => ({ ...version, storage: index === 0 })),
  );
}
