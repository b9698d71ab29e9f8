import { isContainer, type Value } from '@krm-fleet/yaml';
import type { Cursor } from '../../cursor.ts';

export const EMBEDDED = 'x-kubernetes-embedded-resource';
export const INT_OR_STRING = 'x-kubernetes-int-or-string';
export const LIST_TYPE = 'x-kubernetes-list-type';
export const MAP_KEYS = 'x-kubernetes-list-map-keys';
export const MAP_TYPE = 'x-kubernetes-map-type';
export const PRESERVE = 'x-kubernetes-preserve-unknown-fields';
export const RULES = 'x-kubernetes-validations';

/** A node of a CRD's schema, outside `allOf`, `anyOf`, `oneOf` and `not`. */
export interface SchemaNode {
  field: Cursor;
  /** The list above it whose items an update cannot pair with the old ones. */
  uncorrelated?: Cursor | undefined;
  /** Within the `apiVersion`, `kind` or `metadata` of the resource, or of one embedded in it. */
  isInHeader?: boolean | undefined;
  /** Within the resource's own header, or within a map in any header. */
  forbidsDefault?: boolean | undefined;
  /** Below an `additionalProperties`. */
  isInMap?: boolean | undefined;
}

/** The server cannot tell most keywords that are empty or false from those that are left out. */
export function isGiven(value: Value | undefined): boolean {
  return isContainer(value)
    ? Object.keys(value).length > 0
    : value != null && value !== '' && value !== false;
}
