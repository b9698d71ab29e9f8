// Shorthand for the OpenAPI schemas of CRDs.
import type { Mapping, Value } from '@krm-fleet/yaml';

export const text: Mapping = { type: 'string' };
export const integer: Mapping = { type: 'integer', format: 'int64' };
export const time: Mapping = { type: 'string', format: 'date-time' };

/** A `*` after a field's name makes it required. */
export function object(fields: Mapping, more?: Mapping): Mapping {
  const properties: Mapping = {};
  const required: string[] = [];
  for (const [key, schema] of Object.entries(fields)) {
    const name = key.replace('*', '');
    properties[name] = schema;
    if (name !== key) required.push(name);
  }
  return { type: 'object', properties, ...(required.length > 0 && { required }), ...more };
}

/** An object whose fields are all strings. */
export function texts(...names: string[]): Mapping {
  return object(Object.fromEntries(names.map((name) => [name, text])));
}

export function list(items: Mapping, more?: Mapping): Mapping {
  return { type: 'array', items, ...more };
}

/** A list in which no two items have the same `key`. */
export function listBy(key: string, items: Mapping, more?: Mapping): Mapping {
  return list(items, { 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': [key], ...more });
}

export function mapOf(values: Mapping): Mapping {
  return { type: 'object', additionalProperties: values };
}

export function choice(...values: string[]): Mapping {
  return { type: 'string', enum: values };
}

export function withDefault(schema: Mapping, value: Value | undefined): Mapping {
  return value == null ? schema : { ...schema, default: value };
}
