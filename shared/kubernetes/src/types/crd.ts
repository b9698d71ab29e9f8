import { child, isMap, valueAt, type Value } from '@krm-fleet/yaml';
import type { Resource } from '../resource.ts';
import type { FieldType, Shape } from './field-type.ts';

const PLAIN_TYPES: FieldType[] = ['string', 'integer', 'number', 'boolean', 'object', 'array'];
/** CRD generators mark a quantity only by a pattern that lists its suffixes. */
const QUANTITY_SUFFIXES = '[KMGTPE]i';

function typeOf(schema: Value): FieldType | undefined {
  if (child(schema, 'x-kubernetes-int-or-string') !== true) {
    return PLAIN_TYPES.find((type) => type === child(schema, 'type'));
  }
  const pattern = child(schema, 'pattern');
  return typeof pattern === 'string' && pattern.includes(QUANTITY_SUFFIXES) ? 'quantity' : 'int-or-string';
}

function shapeOf(schema: Value | undefined): Shape | undefined {
  if (!isMap(schema)) return undefined;
  return {
    type: typeOf(schema),
    inner: (key) =>
      typeof key === 'number'
        ? shapeOf(schema.items)
        : shapeOf(child(schema.properties, key) ?? schema.additionalProperties),
  };
}

/** What a CRD says of one version of its kind. A v1beta1 CRD may have one schema for all versions. */
export function crdShape(crd: Resource, version: string): Shape | undefined {
  const versions = valueAt(crd, ['spec', 'versions']);
  const entry = Array.isArray(versions) ? versions.find((item) => child(item, 'name') === version) : null;
  return shapeOf(
    valueAt(entry, ['schema', 'openAPIV3Schema']) ?? valueAt(crd, ['spec', 'validation', 'openAPIV3Schema']),
  );
}
