import {
  child,
  childKeys,
  clone,
  isContainer,
  isMap,
  textOf,
  type Container,
  type Mapping,
  type Value,
} from '@krm-fleet/yaml';
import { innerSchema, type Fields, type Schema } from './schema.ts';

/** Prepares a config for validation, in place: empty fields go, defaults come, and bare numbers become text. */
export function normalize(container: Container, schema: Schema, anyCase: boolean): void {
  if (schema.fields && isMap(container)) normalizeFields(container, schema.fields, anyCase);
  for (const key of childKeys(container)) {
    const inner = innerSchema(schema, key);
    const value = child(container, key);
    if (inner && isContainer(value)) normalize(value, inner, anyCase);
    else if (inner?.asWritten) (container as Mapping)[key] = textOf(container, key) ?? '';
  }
}

function normalizeFields(map: Mapping, fields: Fields, anyCase: boolean): void {
  for (const key of anyCase ? Object.keys(map) : []) {
    const name = Object.keys(fields).find((field) => field.toLowerCase() === key.toLowerCase());
    if (name === undefined || name in map) continue;
    map[name] = fields[name]?.asWritten ? (textOf(map, key) ?? map[key]) : map[key];
    delete map[key];
  }
  for (const [name, { json }] of Object.entries(fields)) {
    if (map[name] === null) delete map[name];
    if (map[name] === undefined && json.default !== undefined) map[name] = clone(json.default as Value);
  }
}
