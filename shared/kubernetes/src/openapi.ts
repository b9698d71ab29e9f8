import { child, isMap, type Mapping, type Value } from '@krm-fleet/yaml';

export function mapAt(schema: Value | undefined, key: string): Mapping | undefined {
  const value = child(schema, key);
  return isMap(value) ? value : undefined;
}

export function listAt(map: Value | undefined, key: string): Value[] {
  const value = child(map, key);
  return Array.isArray(value) ? value : [];
}

/** The schema of an object's field, or of a map's value. */
export function schemaOfKey(schema: Mapping | undefined, key: string): Mapping | undefined {
  return mapAt(schema?.properties, key) ?? mapAt(schema, 'additionalProperties');
}
