import type { V1APIResourceList } from '@kubernetes/client-node';
import { oneEntryALine } from '../format.ts';
import type { Schema } from '../schema.ts';
import { withApiServer } from '../server.ts';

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

export const path = 'shared/validator/src/built-in/generated/openapi.json';

/**
 * The kinds that a server with default flags serves, and the type of each field: `[T` is a list and `{T` a
 * map. The document's `required`, defaults, enums and list keys are left out, as the server does not obey them.
 */
export function generate(): string {
  const schemas: Record<string, Schema> = {};
  const served = new Set<string>();
  withApiServer([], (get) => {
    for (const url of Object.keys((get('/openapi/v3') as { paths: object }).paths)) {
      if (!/^apis?\/(?:.+\/)?v\d\w*$/.test(url)) continue;
      Object.assign(
        schemas,
        (get(`/openapi/v3/${url}`) as { components: { schemas: object } }).components.schemas,
      );
      const { groupVersion, resources } = get(`/${url}`) as V1APIResourceList;
      for (const { kind, name } of resources) if (!name.includes('/')) served.add(`${groupVersion} ${kind}`);
    }
  });

  const types: Record<string, Record<string, string>> = {};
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
  const typeOf = (schema: Schema): string => {
    const reference = schema.$ref ?? schema.allOf?.[0]?.$ref;
    if (reference) return named(reference.slice(reference.lastIndexOf('/') + 1));
    if (schema.items) return `[${typeOf(schema.items)}`;
    if (schema.additionalProperties) return `{${typeOf(schema.additionalProperties)}`;
    return schema.format ?? schema.type ?? 'any';
  };

  const kinds: Record<string, Record<string, string>> = {};
  for (const [id, schema] of Object.entries(schemas)) {
    for (const { group, version, kind } of schema['x-kubernetes-group-version-kind'] ?? []) {
      const apiVersion = group ? `${group}/${version}` : version;
      if (served.has(`${apiVersion} ${kind}`)) (kinds[apiVersion] ??= {})[kind] = named(id);
    }
  }
  return `{"kinds":${oneEntryALine(kinds)},\n"types":${oneEntryALine(types)}}\n`;
}
