// Each check passes over `undefined`, so that `check(parent.optional('key'))` covers an optional field.
import type { Value } from '@krm-fleet/yaml';
import type { Cursor } from '../cursor.ts';
import { PORT_NAME, type Form } from './forms.ts';

/** What the server's verdict depends on, among its flags. */
export interface ClusterSettings {
  nodePortRange: readonly [number, number];
}

export type Check = (root: Cursor, cluster: ClusterSettings) => void;

export function matches(field: Cursor | undefined, form: Form): void {
  if (field && !form.test(field.text)) field.invalid(`must be ${form.is}`, field.text);
}

/** Text that must be there. Returns whether it is. */
export function needs(field: Cursor | undefined, form?: Form): boolean {
  if (field?.text === '') field.required();
  else if (form) matches(field, form);
  return field?.text !== '';
}

export function needsAll(parent: Cursor | undefined, ...keys: string[]): void {
  for (const key of keys) needs(parent?.at(key));
}

/** The items of a list that may not be empty. */
export function needsItems(list: Cursor): readonly Cursor[] {
  if (list.size === 0) list.required('must have at least one item');
  return list.items;
}

export function oneOf(field: Cursor | undefined, words: readonly string[]): void {
  if (field && !words.includes(field.text)) field.unsupported(words);
}

export function needsOneOf(field: Cursor, words: readonly string[]): void {
  if (needs(field)) oneOf(field, words);
}

export function atLeast(field: Cursor | undefined, least: number): void {
  if (field && field.number < least)
    field.invalid(`must be greater than or equal to ${least}`, field.value ?? 0);
}

export function between(field: Cursor | undefined, least: number, most: number): void {
  if (field && (field.number < least || field.number > most))
    field.invalid(`must be between ${least} and ${most}, inclusive`, field.value ?? 0);
}

export function notNegative(parent: Cursor, ...keys: string[]): void {
  for (const key of keys) atLeast(parent.optional(key), 0);
}

export function atMostItems(list: Cursor, most: number): readonly Cursor[] {
  if (list.size > most) list.tooMany(most);
  return list.items;
}

export function atMostBytes(field: Cursor | undefined, most: number): void {
  if (field && Buffer.byteLength(field.text) > most) field.tooLong(most);
}

export function portNumber(field: Cursor | undefined): void {
  between(field, 1, 65535);
}

export function portNumberOrName(field: Cursor | undefined): void {
  if (typeof field?.value === 'string') matches(field, PORT_NAME);
  else portNumber(field);
}

export function protocol(field: Cursor | undefined): void {
  oneOf(field, ['SCTP', 'TCP', 'UDP']);
}

/** Reports a value that is already in `seen`, and adds it. */
export function unique(field: Cursor, seen: Set<Value>, value: Value = field.value ?? ''): void {
  if (seen.has(value)) field.duplicate(value);
  seen.add(value);
}

/** The fields among `keys` that are set, in that order. */
export function chosen(parent: Cursor, keys: readonly string[]): Cursor[] {
  const found: Cursor[] = [];
  if (parent.isSet) for (const key of keys) if (parent.has(key)) found.push(parent.at(key));
  return found;
}

/** A count, or a percentage such as `25%`. Returns its number. */
export function countOrPercent(field: Cursor | undefined, { upTo100 = true } = {}): number {
  if (typeof field?.value !== 'string') {
    atLeast(field, 0);
    return field?.number ?? 0;
  }
  const percent = /^\d+%$/.test(field.value) ? parseInt(field.value, 10) : undefined;
  if (percent === undefined) field.invalid('must be a number without quotes, or a percentage such as 25%');
  else if (upTo100 && percent > 100) field.invalid('must not be greater than 100%');
  return percent ?? 0;
}
