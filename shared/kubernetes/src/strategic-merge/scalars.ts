import {
  copyChild,
  describeType,
  isContainer,
  isMap,
  isQuoted,
  keysOf,
  setChild,
  textOf,
} from '@krm-fleet/yaml';
import { InputError } from '../input-error.ts';
import { isResource } from '../resource.ts';
import { FieldTypes, type FieldType } from '../types/index.ts';
import type { Merge, PatchedField } from './dialect.ts';

const NEVER_TEXT = new Set<FieldType | undefined>(['integer', 'number', 'boolean']);

let builtInTypes: FieldTypes | undefined;

function typeOf({ key }: PatchedField, { resource, path, types }: Merge): FieldType | undefined {
  if (!isResource(resource)) return undefined;
  return (types?.() ?? (builtInTypes ??= new FieldTypes([]))).typeAt(resource, [...path, key]);
}

/** Whether the API server would refuse the patch's number or boolean in quotes, as it does `minAvailable: "2"`. */
export function refusesText(field: PatchedField, merge: Merge): boolean {
  const { original, patch, key } = field;
  if (typeof patch[key] === 'string') return false;
  const type = typeOf(field, merge);
  if (type !== undefined)
    return NEVER_TEXT.has(type) || (type === 'int-or-string' && Number.isInteger(patch[key]));
  return typeof original === 'string' && /^\d+%$/.test(original) && Number.isInteger(patch[key]);
}

/** `metadata.labels` or `metadata.annotations`, if the first keys of `path` are those. */
export function isLabelsOrAnnotations([first, second, third]: readonly unknown[]): boolean {
  return first === 'metadata' && (second === 'labels' || second === 'annotations') && third === undefined;
}

/** A number or a boolean that takes the place of a text becomes text, where the field takes that. */
export function setScalar(field: PatchedField, merge: Merge): void {
  const { map, patch, key, original } = field;
  const isText =
    typeof patch[key] !== 'string' &&
    (isLabelsOrAnnotations(merge.path) ||
      (typeof original === 'string' &&
        (isQuoted(map, key) ? !refusesText(field, merge) : typeOf(field, merge) === 'string')));
  if (isText) setChild(map, key, textOf(patch, key) ?? '');
  else copyChild(map, key, patch, key);
}

/** A map, a list and a scalar do not merge with each other. */
export function checkShape({ patch, key, original }: PatchedField): void {
  const value = patch[key];
  if (original == null || value == null) return;
  if (isContainer(original) ? describeType(original) === describeType(value) : !isContainer(value)) return;
  const message = `must be ${describeType(original)}, as it is in the resource, but is ${describeType(value)}`;
  throw new InputError(`${message}; to change its type, use a JSON patch`, patch, [key]);
}

/** `labels: {}` in a targeted patch adds no empty map. */
export function isEmptyLabels({ patch, key }: PatchedField, { path, targeted }: Merge): boolean {
  const value = patch[key];
  return (
    targeted === true &&
    path.length === 1 &&
    isLabelsOrAnnotations([...path, key]) &&
    isMap(value) &&
    keysOf(value).length === 0
  );
}
