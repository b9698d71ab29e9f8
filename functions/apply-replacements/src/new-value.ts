import { isLocalConfig, type Resource } from '@krm-fleet/kubernetes';
import { decodeBase64, encodeBase64, type Place } from '@krm-fleet/kubernetes/field-path';
import {
  convert,
  fitSchema,
  mismatch,
  textOfWritten,
  typeOfExisting,
  type FieldTypes,
  type Written,
} from '@krm-fleet/kubernetes/types';
import { InputError } from '@krm-fleet/runtime';
import { clone, describeType, isContainer } from '@krm-fleet/yaml';
import type { PartOptions, Target } from './schema.ts';

export interface Write {
  resource: Resource;
  incoming: Written;
  options: NonNullable<Target['options']>;
  types: FieldTypes;
}

function textFor(option: string, whose: string, given: Written): string {
  if (!isContainer(given.value)) return textOfWritten(given) ?? '';
  throw new InputError(`\`${option}\` needs a single value, but ${whose} is ${describeType(given.value)}`);
}

function splice(text: string, part: string, delimiter: string, options: PartOptions): string {
  const { index = 0, indexFromEnd } = options;
  const parts = text.split(delimiter);
  if (indexFromEnd === undefined) {
    if (index < 0) parts.unshift(part);
    else parts[Math.min(index, parts.length)] = part;
  } else if (indexFromEnd <= parts.length) parts[parts.length - indexFromEnd] = part;
  else throw new InputError(`indexFromEnd is ${indexFromEnd}, but the field has ${parts.length} part(s)`);
  return parts.join(delimiter);
}

function compose({ incoming, options }: Write, existing: Written, encoded: boolean): Written {
  const { delimiter } = options;
  if (!delimiter && !encoded) return incoming;
  let text = textFor(delimiter ? 'delimiter' : 'encoding', 'the source', incoming);
  if (delimiter) {
    const written = textFor('delimiter', 'the field', existing);
    const old = encoded ? decodeBase64(written) : written;
    if (old === undefined) throw new InputError('is not base64 of text, so it cannot be split into parts');
    text = splice(old, text, delimiter, options);
  }
  return { value: encoded ? encodeBase64(text) : text };
}

/**
 * What to write in place of `existing`. Its type is the first of: `options.type`, the schema's, the
 * existing value's, the source's. Throws InputError.
 */
export function newValue(write: Write, existing: Written, { path, embedded, encoded }: Place): Written {
  const { resource, options, types } = write;
  const value = compose(write, existing, encoded);
  // No server sees local config, where a ConfigMap often carries whole maps and lists.
  const hasSchema = !embedded && !(isContainer(value.value) && isLocalConfig(resource));
  const fitted = hasSchema && !options.type && fitSchema(types, resource, path, value, existing);
  if (fitted) return fitted;

  const type = options.type ?? typeOfExisting(existing, value);
  const converted = type ? convert(value, type) : value;
  if (converted) return { ...converted, value: clone(converted.value) };
  const cause = options.type
    ? 'options.type asks for that'
    : 'to change the type that it has now, set options.type';
  throw new InputError(`${mismatch(type ?? 'string', value)}; ${cause}`);
}
