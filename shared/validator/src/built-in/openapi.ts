import type { TableData } from './table.ts';

/** The parts of a server's OpenAPI document that tell a type. */
export interface OpenApiSchema {
  $ref?: string;
  allOf?: OpenApiSchema[];
  type?: string;
  format?: string;
  items?: OpenApiSchema;
  properties?: Record<string, OpenApiSchema>;
  additionalProperties?: OpenApiSchema;
  'x-kubernetes-group-version-kind'?: { group: string; version: string; kind: string }[];
}

/** Types that decode themselves, so that the document does not tell their shape. */
const SPECIAL: Record<string, string> = {
  Quantity: 'quantity',
  IntOrString: 'int-or-string',
  Time: 'time',
  MicroTime: 'micro-time',
  JSONSchemaPropsOrArray: 'schema-or-list',
  JSONSchemaPropsOrBool: 'schema-or-boolean',
  CustomResourceSubresourceStatus: 'empty',
};

export function kindsOf(schema: OpenApiSchema | undefined): { apiVersion: string; kind: string }[] {
  const named = schema?.['x-kubernetes-group-version-kind'];
  return (Array.isArray(named) ? named : []).map(({ group, version, kind }) => ({
    apiVersion: group ? `${group}/${version}` : version,
    kind,
  }));
}

/**
 * The wanted kinds, and the type of each field: `[T` is a list and `{T` a map. The document's `required`, defaults,
 * enums and list keys are left out, as the server does not obey them.
 */
export function tableOf(
  schemas: Record<string, OpenApiSchema>,
  isWanted: (apiVersion: string, kind: string, id: string) => boolean,
): TableData {
  const { kinds, types }: TableData = { kinds: {}, types: {} };
  const named = (id: string): string => {
    const { properties } = schemas[id] ?? {};
    if (!properties) return SPECIAL[id.slice(id.lastIndexOf('.') + 1)] ?? 'any';
    const name = id.split('.').slice(-3).join('.');
    if (!types[name]) {
      const fields: Record<string, string> = (types[name] = {});
      for (const [field, schema] of Object.entries(properties)) fields[field] = typeOf(schema);
    }
    return name;
  };
  const typeOf = (schema: OpenApiSchema): string => {
    const reference = schema.$ref ?? schema.allOf?.[0]?.$ref;
    if (reference) return named(reference.slice(reference.lastIndexOf('/') + 1));
    if (schema.items) return `[${typeOf(schema.items)}`;
    if (schema.additionalProperties) return `{${typeOf(schema.additionalProperties)}`;
    return schema.format ?? schema.type ?? 'any';
  };

  for (const [id, schema] of Object.entries(schemas))
    for (const { apiVersion, kind } of kindsOf(schema))
      if (isWanted(apiVersion, kind, id)) (kinds[apiVersion] ??= {})[kind] = named(id);
  return { kinds, types };
}
