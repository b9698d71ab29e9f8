// The type that the server gives to a schema, with the sizes that its cost estimate assumes.
import { mapAt } from '@krm-fleet/kubernetes';
import type { Mapping, Value } from '@krm-fleet/yaml';
import { escapeName, unescapeName, visibleSchema } from '../schema.ts';
import * as t from './type.ts';

const MAX_REQUEST_BYTES = 3 * 1024 * 1024;
/** Without its quotes or brackets. */
const MAX_CONTENT_BYTES = MAX_REQUEST_BYTES - 2;

const SCALARS = new Map<Value | undefined, t.Type>([
  ['boolean', t.BOOL],
  ['integer', t.INT],
  ['number', t.DOUBLE],
]);

const TIME_FORMATS = new Map<Value | undefined, { type: t.Type; least: number; most: number }>([
  ['duration', { type: t.DURATION, least: 3, most: 32 }],
  ['date', { type: t.TIMESTAMP, least: 12, most: 12 }],
  ['date-time', { type: t.TIMESTAMP, least: 21, most: 32 }],
]);

export function limitOf(schema: Mapping, key: string): number | undefined {
  const limit = schema[key];
  return typeof limit === 'number' || typeof limit === 'bigint' ? Math.max(0, Number(limit)) : undefined;
}

function textSize(schema: Mapping, words: Value | undefined): number {
  const length = limitOf(schema, 'maxLength');
  // A character takes up to four bytes.
  if (length !== undefined) return length * 4;
  if (!Array.isArray(words) || words.length === 0) return MAX_CONTENT_BYTES;
  return words.reduce<number>(
    (most, word) => (typeof word === 'string' ? Math.max(most, Buffer.byteLength(word)) : most),
    0,
  );
}

function stringType(schema: Mapping): t.Type {
  if (schema.format === 'byte')
    return { ...t.BYTES, maxSize: limitOf(schema, 'maxLength') ?? MAX_CONTENT_BYTES };
  const time = TIME_FORMATS.get(schema.format);
  return time
    ? { ...time.type, maxSize: time.most }
    : { ...t.STRING, maxSize: textSize(schema, schema.enum) };
}

/** Fields are typed when first named, so a rule pays only for those that it reads. */
function objectType(schema: Mapping): t.Type {
  const fields = new Map<string, t.Type | undefined>();
  const field = (name: string): t.Type | undefined => {
    if (!fields.has(name)) {
      const key = unescapeName(name);
      fields.set(name, escapeName(key) === name ? typeOfSchema(mapAt(schema.properties, key)) : undefined);
    }
    return fields.get(name);
  };
  return { ...t.named('object'), field };
}

/** Nothing for a schema with no type, which rules cannot read. */
export function typeOfSchema(written: Mapping | undefined): t.Type | undefined {
  const schema = visibleSchema(written);
  if (!schema) return undefined;
  if (schema['x-kubernetes-int-or-string'] === true) return { ...t.DYN, maxSize: textSize(schema, null) };
  if (schema.type === 'string') return stringType(schema);
  if (schema.type !== 'array' && schema.type !== 'object') return SCALARS.get(schema.type);

  const isList = schema.type === 'array';
  const inner = mapAt(schema, isList ? 'items' : 'additionalProperties');
  if (!inner) return isList ? undefined : objectType(schema);
  const element = typeOfSchema(inner);
  if (!element) return undefined;
  const maxSize =
    limitOf(schema, isList ? 'maxItems' : 'maxProperties') ??
    Math.floor(MAX_CONTENT_BYTES / (leastBytes(inner) + (isList ? 1 : 6)));
  return { ...(isList ? t.listType(element) : t.mapType(t.STRING, element)), maxSize };
}

/** The length of the shortest JSON that fits the schema. */
function leastBytes(written: Mapping): number {
  const schema = visibleSchema(written) ?? written;
  const { type, required } = schema;
  if (schema['x-kubernetes-int-or-string'] === true || type === 'integer' || type === 'number') return 1;
  if (type === 'boolean') return 4;
  if (type === 'string') return TIME_FORMATS.get(schema.format)?.least ?? 2;
  let bytes = 2;
  for (const key of new Set(type === 'object' && Array.isArray(required) ? required : [])) {
    if (typeof key !== 'string') continue;
    const property = mapAt(schema.properties, key);
    if (property && property.default == null && typeOfSchema(property))
      bytes += Buffer.byteLength(key) + leastBytes(property) + 4;
  }
  return bytes;
}

/** How many values of this schema fit in one request. */
export function mostOccurrences(schema: Mapping): number {
  return Math.floor(MAX_REQUEST_BYTES / (leastBytes(schema) + 1));
}
