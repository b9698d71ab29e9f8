import { isLocalConfig } from '@krm-fleet/kubernetes';
import { decodeBase64, encodeBase64, type Place } from '@krm-fleet/kubernetes/field-path';
import {
  convert,
  fitSchema,
  mismatch,
  textOfWritten,
  typeOfExisting,
  writtenAt,
  type FieldTypes,
  type Written,
} from '@krm-fleet/kubernetes/types';
import type { Dialect } from '@krm-fleet/runtime';
import { InputError, type Resource } from '@krm-fleet/sdk';
import { child, clone, describeType, isContainer, type Container, type Key } from '@krm-fleet/yaml';
import { writePart, type Search } from './parts.ts';
import type { Target } from './schema.ts';

export interface Write {
  resource: Resource;
  incoming: Written;
  options: NonNullable<Target['options']>;
  types: FieldTypes;
  search: Search;
  dialect: Dialect;
}

export interface Overwritten {
  container: Container;
  key: Key;
}

function textFor(option: string, whose: string, given: Written): string {
  if (!isContainer(given.value)) return textOfWritten(given) ?? '';
  throw new InputError(`\`${option}\` needs a single value, but ${whose} is ${describeType(given.value)}`);
}

function compose({ incoming, options, search }: Write, existing: Written, encoded: boolean): Written {
  const { delimiter } = options;
  if (!delimiter && !encoded) return incoming;
  let text = textFor(delimiter ? 'delimiter' : 'encoding', 'the source', incoming);
  if (delimiter) {
    const written = textFor('delimiter', 'the field', existing);
    const old = encoded ? decodeBase64(written) : written;
    if (old === undefined) throw new InputError('is not base64 of text, so it cannot be split into parts');
    text = writePart(old, text, delimiter, options, search);
  }
  return { value: encoded ? encodeBase64(text) : text };
}

/**
 * What to write in place of `existing`. Its type is the first of: `options.type`, the schema's, the
 * existing value's, the source's. Throws InputError.
 */
export function newValue(write: Write, field: Overwritten, { path, embedded, encoded }: Place): Written {
  const { resource, options, types, dialect } = write;
  const existing = writtenAt(field.container, field.key);
  const incoming =
    embedded && !dialect.honoursAllOptions ? write.incoming : compose(write, existing, encoded);
  // No server sees local config, where a ConfigMap often carries whole maps and lists.
  const hasSchema = !embedded && !(isContainer(incoming.value) && isLocalConfig(resource));
  const bySchema = (): Written | undefined =>
    hasSchema ? fitSchema(types, resource, path, incoming, existing) : undefined;
  const byDefault = (): Written => (!options.type && bySchema()) || converted(incoming, existing, options);
  if (options.type || !dialect.fitReplacement) return byDefault();
  const exists = child(field.container, field.key) !== undefined;
  return dialect.fitReplacement({ incoming, existing: exists ? field : undefined, bySchema, byDefault });
}

function converted(incoming: Written, existing: Written, options: Write['options']): Written {
  const type = options.type ?? typeOfExisting(existing, incoming);
  const result = type ? convert(incoming, type) : incoming;
  if (result) return { ...result, value: clone(result.value) };
  const cause = options.type
    ? 'options.type asks for that'
    : 'to change the type that it has now, set options.type';
  throw new InputError(`${mismatch(type ?? 'string', incoming)}; ${cause}`);
}
