import { mapAt, schemaOfKey } from '@krm-fleet/kubernetes';
import { isMap, type Mapping } from '@krm-fleet/yaml';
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
