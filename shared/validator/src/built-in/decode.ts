import { isBase64 } from '@krm-fleet/kubernetes';
import { isQuantity } from '@krm-fleet/kubernetes/quantity';
import { didYouMean } from '@krm-fleet/runtime';
import { describeType, formatPath, isMap, type Key, type Value } from '@krm-fleet/yaml';
import type { Cursor } from '../cursor.ts';
import { isTimestamp } from '../syntax/encodings.ts';
import { OUR_TABLE, type Type } from './table.ts';

const SCHEMA = 'apiextensions.v1.JSONSchemaProps';

export function isInteger(value: Value | undefined, bits: 32 | 64): boolean {
  if (typeof value === 'bigint') return BigInt.asIntN(bits, value) === value;
  return (
    typeof value === 'number' &&
    (bits === 32 ? (value | 0) === value : Number.isInteger(value) && Math.abs(value) < 2 ** 63)
  );
}

/** What a value of this scalar type must be, if it is not. */
function expectation(type: string, value: Value): string | undefined {
  const isString = typeof value === 'string';
  switch (type) {
    case 'string':
      return isString ? undefined : 'a string';
    case 'boolean':
      return typeof value === 'boolean' ? undefined : 'true or false';
    case 'int32':
      return isInteger(value, 32) ? undefined : 'a 32-bit integer';
    case 'int64':
      return isInteger(value, 64) ? undefined : 'a 64-bit integer';
    case 'double':
      return typeof value === 'bigint' || Number.isFinite(value) ? undefined : 'a number';
    case 'int-or-string':
      return isString || isInteger(value, 32) ? undefined : 'a 32-bit integer or a string';
    case 'quantity':
      return isQuantity(value) ? undefined : 'a quantity, such as 500m, 2 or 1Gi';
    case 'byte':
      return (isString ? isBase64(value) : isBytes(value)) ? undefined : 'base64 text';
    case 'time':
      return isString && isTimestamp(value) ? undefined : 'a time, such as 2025-01-31T12:00:00Z';
    case 'micro-time':
      return isString && isTimestamp(value) && /[.,]\d{6}\D/.test(value)
        ? undefined
        : 'a time with microseconds, such as 2025-01-31T12:00:00.000000Z';
    default:
      return undefined;
  }
}

function isBytes(value: Value): boolean {
  return (
    Array.isArray(value) &&
    value.every((item) => item === null || (typeof item === 'number' && (item & 255) === item))
  );
}

/**
 * Reads a value as the server's strict decoder would, and reports unknown fields and wrong types. Returns
 * whether every type is right. This runs on every field of every resource, so it makes a Cursor only for a fault.
 */
export function decode(root: Cursor, typeName: string, table = OUR_TABLE): boolean {
  const path: Key[] = [];
  /** For each step of the path, whether it is a key that the user chose. */
  const isEntry: boolean[] = [];
  let wellTyped = true;
  /** Below a schema's `items` or `additionalProperties`, the server drops unknown keywords without a word. */
  let isStrict = true;

  const here = (): Cursor =>
    path.reduce((field, key, depth) => (isEntry[depth] ? field.entry(String(key)) : field.at(key)), root);

  const wrongType = (expected: string): void => {
    wellTyped = false;
    const structFields = path.filter((key, depth) => typeof key === 'string' && !isEntry[depth]);
    reportWrongType(here(), [root.name, ...structFields].filter(Boolean).join('.'), expected);
  };

  const enter = (key: Key, entry: boolean, value: Value | undefined, name: string): void => {
    if (value === null || value === undefined || (name === 'string' && typeof value === 'string')) return;
    path.push(key);
    isEntry.push(entry);
    visit(value, table.typeNamed(name));
    path.pop();
    isEntry.pop();
  };

  const visitLoosely = (value: Value, name: string): void => {
    const wasStrict = isStrict;
    isStrict = false;
    visit(value, table.typeNamed(name));
    isStrict = wasStrict;
  };

  const visit = (value: Value, { name, fields, items, values }: Type): void => {
    if (items !== undefined) {
      if (!Array.isArray(value)) return wrongType('a list');
      for (let index = 0; index < value.length; index++) enter(index, false, value[index], items);
    } else if (fields !== undefined || values !== undefined) {
      if (!isMap(value)) return wrongType('a map');
      for (const key of Object.keys(value)) {
        const inner = values ?? fields?.get(key);
        if (inner !== undefined) enter(key, values !== undefined, value[key], inner);
        else if (isStrict && value[key] !== undefined)
          reportUnknown(path.reduce((field, step) => field.at(step), root).at(key), [
            ...(fields?.keys() ?? []),
          ]);
      }
    } else if (name === 'schema-or-list') {
      if (typeof value === 'object') visitLoosely(value, Array.isArray(value) ? `[${SCHEMA}` : SCHEMA);
    } else if (name === 'schema-or-boolean') {
      if (typeof value !== 'boolean') visitLoosely(value, SCHEMA);
    } else {
      const expected = expectation(name, value);
      if (expected) wrongType(expected);
    }
  };

  if (root.value !== undefined && root.value !== null) visit(root.value, table.typeNamed(typeName));
  return wellTyped;
}

export function reportUnknown(field: Cursor, known: readonly string[] = []): void {
  const name = JSON.stringify(field.key);
  field.add(
    'unknownField',
    `Invalid value: ${name}: unknown field: ${name}${didYouMean(field.key, known)}`,
    field.key,
  );
}

/** The decoder names a field without its indexes and keys, so the message gives them. */
function reportWrongType(field: Cursor, serverName: string, expected: string): void {
  const { value } = field;
  const subject = serverName === field.name ? '' : `${formatPath(field.path)} `;
  const needsQuotes = expected === 'a string' && typeof value !== 'object';
  const actual = needsQuotes || typeof value === 'object' ? `, but is ${describeType(value)}` : '';
  field
    .named(serverName)
    .invalid(`${subject}must be ${expected}${actual}${needsQuotes ? '; put it in quotes' : ''}`);
}
