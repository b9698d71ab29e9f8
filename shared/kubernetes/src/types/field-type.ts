import type { Key } from '@krm-fleet/yaml';

export type FieldType =
  'string' | 'integer' | 'number' | 'boolean' | 'int-or-string' | 'quantity' | 'object' | 'array';

/** One place in a schema, whichever notation the schema has. */
export interface Shape {
  type: FieldType | undefined;
  /** The shape of a field or a list item, if the schema knows it. */
  inner(key: Key): Shape | undefined;
}
