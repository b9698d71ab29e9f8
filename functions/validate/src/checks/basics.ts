// Each check passes over `undefined`, so that `check(parent.optional('key'))` covers an optional field.
import type { Value } from '@krm-fleet/yaml';
import type { Field } from '../field.ts';
import { PORT_NAME, type Form } from './forms.ts';

/** What the server's verdict depends on, among its flags. */
export interface ClusterSettings {
  nodePortRange: readonly [number, number];
}

export type Check = (root: Field, cluster: ClusterSettings) => void;

export function matches(field: Field | undefined, form: Form): void {
  if (field && !form.test(field.text)) field.invalid(`must be ${form.is}`, field.text);
}

/** Text that must be there. Returns whether it is. */
export function needs(field: Field | undefined, form?: Form): boolean {
  if (field?.text === '') field.required();
  else if (form) matches(field, form);
  return field?.text !== '';
}

export function needsAll(parent: Field | undefined, ...keys: string[]): void {
  for (const key of keys) needs(parent?.at(key));
}

/** The items of a list that may not be empty. */
export function needsItems(list: Field): readonly Field[] {
  if (list.size === 0) list.required('must have at least one item');
  return list.items;
}

export function oneOf(field: Field | undefined, words: readonly string[]): void {
  if (field && !words.includes(field.text)) field.unsupported(words);
}

export function needsOneOf(field: Field, words: readonly string[]): void {
  if (needs(field)) oneOf(field, words);
}

export function atLeast(field: Field | undefined, least: number): void {
  if (field && field.number < least)
    field.invalid(`must be greater than or equal to ${least}`, field.value ?? 0);
}

export function between(field: Field | undefined, least: number, most: number): void {
  if (field && (field.number < least || field.number > most))
    field.invalid(`must be between ${least} and ${most}, inclusive`, field.value ?? 0);
}

export function notNegative(parent: Field, ...keys: string[]): void {
  for (const key of keys) atLeast(parent.optional(key), 0);
}

export function atMostItems(list: Field, most: number): readonly Field[] {
  if (list.size > most) list.tooMany(most);
  return list.items;
}

export function atMostBytes(field: Field | undefined, most: number): void {
  if (field && Buffer.byteLength(field.text) > most) field.tooLong(most);
}

export function portNumber(field: Field | undefined): void {
  between(field, 1, 65535);
}

export function portNumberOrName(field: Field | undefined): void {
  if (typeof field?.value === 'string') matches(field, PORT_NAME);
  else portNumber(field);
}

export function protocol(field: Field | undefined): void {
  oneOf(field, ['SCTP', 'TCP', 'UDP']);
}

/** Reports a value that is already in `seen`, and adds it. */
export function unique(field: Field, seen: Set<Value>, value: Value = field.value ?? ''): void {
  if (seen.has(value)) field.duplicate(value);
  seen.add(value);
}

/** The fields among `keys` that are set, in that order. */
export function chosen(parent: Field, keys: readonly string[]): Field[] {
  const found: Field[] = [];
  if (parent.isSet) for (const key of keys) if (parent.has(key)) found.push(parent.at(key));
  return found;
}

/** A count, or a percentage such as `25%`. Returns its number. */
export function countOrPercent(field: Field | undefined, { upTo100 = true } = {}): number {
  if (typeof field?.value !== 'string') {
    atLeast(field, 0);
    return field?.number ?? 0;
  }
  const percent = /^\d+%$/.test(field.value) ? parseInt(field.value, 10) : undefined;
  if (percent === undefined) field.invalid('must be a number without quotes, or a percentage such as 25%');
  else if (upTo100 && percent > 100) field.invalid('must not be greater than 100%');
  return percent ?? 0;
}
