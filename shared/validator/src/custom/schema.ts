import { listAt, mapAt } from '@krm-fleet/kubernetes';
import { isMap, type Mapping } from '@krm-fleet/yaml';

// A schema is users' data and may be misshapen, so each part is read with its type checked.

export function propertyOf(schema: Mapping | undefined, key: string): Mapping | undefined {
  return mapAt(schema?.properties, key);
}

export function isEmbedded(schema: Mapping): boolean {
  return schema['x-kubernetes-embedded-resource'] === true;
}

export function hasRules(schema: Mapping | undefined): boolean {
  if (!schema) return false;
  return (
    listAt(schema, 'x-kubernetes-validations').length > 0 ||
    hasRules(mapAt(schema, 'items')) ||
    hasRules(mapAt(schema, 'additionalProperties')) ||
    Object.values(mapAt(schema, 'properties') ?? {}).some((inner) => isMap(inner) && hasRules(inner))
  );
}
