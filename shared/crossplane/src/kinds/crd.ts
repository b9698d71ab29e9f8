import type { Resource } from '@krm-fleet/kubernetes';
import type { Mapping } from '@krm-fleet/yaml';
import { anyObject, object, text } from '../schema.ts';

export interface Kind {
  kind: string;
  plural: string;
  namespaced?: boolean;
  /** Each served version's fields, apart from apiVersion, kind, metadata and status. */
  versions: Record<string, Mapping>;
}

export function crdOfKind(group: string, { kind, plural, namespaced, versions }: Kind): Resource {
  const common = { apiVersion: text, kind: text, metadata: { type: 'object' }, status: anyObject };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      names: { kind, plural },
      scope: namespaced ? 'Namespaced' : 'Cluster',
      versions: Object.entries(versions).map(([name, fields], index) => ({
        name,
        served: true,
        storage: index === 0,
        subresources: { status: {} },
        schema: { openAPIV3Schema: object({ ...common, ...fields }) },
      })),
    },
  };
}

export function sameIn(versions: string[], fields: Mapping): Kind['versions'] {
  return Object.fromEntries(versions.map((version) => [version, fields]));
}
