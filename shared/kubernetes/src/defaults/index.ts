import { clone, isMap, setChild, type Mapping, type Value } from '@krm-fleet/yaml';
import { mapAt, schemaOfKey } from '../openapi.ts';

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
