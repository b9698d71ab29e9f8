import type { Resource } from '@krm-fleet/kubernetes';
import type { Mapping } from '@krm-fleet/yaml';
import { newCrd, type Naming } from '../crd.ts';
import { anyObject, object, text } from '../schema.ts';

export interface Kind extends Omit<Naming, 'group'> {
  /** Each served version's fields, apart from apiVersion, kind, metadata and status. */
  versions: Record<string, Mapping>;
}

export function crdOfKind(group: string, kind: Kind): Resource {
  const common = { apiVersion: text, kind: text, metadata: { type: 'object' }, status: anyObject };
  const versions = Object.entries(kind.versions).map(([name, fields], index) => ({
    name,
    served: true,
    storage: index === 0,
    subresources: { status: {} },
    schema: { openAPIV3Schema: object({ ...common, ...fields }) },
  }));
  return newCrd({ ...kind, group }, versions);
}

export function sameIn(versions: string[], fields: Mapping): Kind['versions'] {
  return Object.fromEntries(versions.map((version) => [version, fields]));
}
