import { splitApiVersion } from '@krm-fleet/kubernetes';
import type { ConfigKind, Schema } from '@krm-fleet/runtime';
import type { V1CustomResourceDefinition } from '@kubernetes/client-node';

/** The CRD for the versions of one kind. The first is the one that the cluster stores. */
export function crdOf(versions: readonly ConfigKind<unknown>[], plural: string): V1CustomResourceDefinition {
  const [stored] = versions;
  if (!stored) throw new Error('a CRD needs a version');
  const { group } = splitApiVersion(stored.apiVersion);
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      names: { kind: stored.kind, plural },
      scope: 'Namespaced',
      versions: versions.map((version) => ({
        name: splitApiVersion(version.apiVersion).version,
        served: true,
        storage: version === stored,
        schema: { openAPIV3Schema: rootSchema(version.shape.schema) },
      })),
    },
  };
}

/** The API server has rules of its own for these fields, and refuses a CRD that adds to them. */
function rootSchema(schema: Schema): object {
  const envelope = {
    apiVersion: { json: { type: 'string' } },
    kind: { json: { type: 'string' } },
    metadata: { json: { type: 'object' } },
  };
  return structural({ ...schema, fields: { ...schema.fields, ...envelope } });
}

/** JSON Schema in the "structural" form that CRDs take. */
function structural({ json, fields, items, values, asWritten }: Schema): object {
  const { additionalProperties, uniqueItems, ...keywords } = json;
  const type = asWritten ? 'string' : json.type;
  // It has no unions, such as a file name or its content. The function checks those.
  if (typeof type !== 'string')
    return { description: json.description, 'x-kubernetes-preserve-unknown-fields': true };

  const accepted = Object.entries(fields ?? {}).filter(([, field]) => !field.refused);
  return {
    ...keywords,
    type,
    properties: fields && Object.fromEntries(accepted.map(([name, field]) => [name, structural(field)])),
    items: items && structural(items),
    additionalProperties: values && structural(values),
    ...(additionalProperties === true && { 'x-kubernetes-preserve-unknown-fields': true }),
    ...(uniqueItems && { 'x-kubernetes-list-type': 'set' }),
  };
}
