// What the server does to a custom resource before it validates it. Both steps edit the value in place.
import { mapAt, schemaOfKey } from '@krm-fleet/kubernetes';
import { clone, isMap, setChild, type Mapping, type Value } from '@krm-fleet/yaml';
import { reportUnknown } from '../built-in/decode.ts';
import type { Cursor } from '../cursor.ts';
import { isEmbedded } from './schema.ts';

const RESOURCE_FIELDS = new Set(['apiVersion', 'kind', 'metadata']);

/** Reports and removes the fields that the schema does not name. */
export function prune(
  field: Cursor,
  schema: Mapping,
  isResource = isEmbedded(schema),
  inherited = false,
): void {
  const { value } = field;
  const preserves = inherited || schema['x-kubernetes-preserve-unknown-fields'] === true;
  if (Array.isArray(value)) {
    const items = mapAt(schema, 'items');
    // A value of the wrong type gets one fault for that, and none for each of its fields.
    if (items) for (const item of field.items) prune(item, items, isEmbedded(items), preserves);
  } else if (isMap(value) && (!schema.type || schema.type === 'object')) {
    for (const key of Object.keys(value)) {
      if (isResource && RESOURCE_FIELDS.has(key)) continue;
      const inner =
        schemaOfKey(schema, key) ?? (typeof schema.additionalProperties === 'boolean' ? {} : undefined);
      if (inner) {
        if (typeof value[key] === 'object') prune(field.at(key), inner);
      } else if (!preserves) {
        reportUnknown(field.at(key));
        delete value[key];
      }
    }
  }
}

/** Fills in defaults. A null that the schema does not allow counts as missing, except in a list. */
export function applyDefaults(value: Value | undefined, schema: Mapping): void {
  if (Array.isArray(value)) {
    const items = mapAt(schema, 'items');
    if (!items) return;
    value.forEach((item, index) => {
      if (item === null && items.nullable !== true) value[index] = clone(items.default ?? null);
      applyDefaults(value[index], items);
    });
  } else if (isMap(value)) {
    const properties = mapAt(schema, 'properties') ?? {};
    for (const key in properties) {
      const fallback = mapAt(properties, key)?.default ?? null;
      if (fallback !== null && !Object.hasOwn(value, key)) setChild(value, key, clone(fallback));
    }
    for (const key of Object.keys(value)) {
      const inner = schemaOfKey(schema, key);
      if (!inner) continue;
      if (value[key] === null && inner.nullable !== true) {
        if (inner.default == null) delete value[key];
        else value[key] = clone(inner.default);
      }
      applyDefaults(value[key], inner);
    }
  }
}
