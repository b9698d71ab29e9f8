// Before v0.4.0, function-patch-and-transform passed over the fields that it did not know. Published Compositions rely on that.
import { schema as s, type Schema } from '@krm-fleet/runtime';
import { child, childKeys, isContainer, isMap, type Container } from '@krm-fleet/yaml';
import { RESOURCES_INPUT } from './inputs.ts';
import type { Warn } from './state.ts';

export function ignoresUnknownFields(image: string): boolean {
  return /function-patch-and-transform:v0\.[0-3]\./.test(image);
}

export function dropUnknownFields(
  part: Container,
  warn: Warn,
  schema: Schema = RESOURCES_INPUT.schema,
): void {
  for (const key of childKeys(part)) {
    const [value, inner] = [child(part, key), s.innerSchema(schema, key)];
    if (schema.fields && isMap(part) && (!inner || inner.refused)) {
      warn('unknown-field', `this release of the function ignores "${key}", and v0.4.0 refuses it`, part);
      delete part[key];
    } else if (inner && isContainer(value)) dropUnknownFields(value, warn, inner);
  }
}
