// With no conversion webhook, the API server changes only a resource's apiVersion. It then drops the fields that the
// other version lacks, and fills in the stored version's defaults. So each version's schema depends on the others.
import { InputError, compilePattern } from '@krm-fleet/kubernetes';
import type { Schema } from '@krm-fleet/runtime';
import { equal, type Mapping, type Value } from '@krm-fleet/yaml';

export interface VersionSchema {
  version: string;
  schema: Schema;
}

const KEPT_WHOLE = { 'x-kubernetes-preserve-unknown-fields': true };

/** For each version, its schema in the "structural" form that CRDs take. */
export function structuralSchemas(versions: readonly VersionSchema[]): Mapping[] {
  return versions.map(({ schema }) => structural(schema, versions, '', versions.length));
}

/** `peers` are this field in each version that has it, of `count` versions. */
function structural(schema: Schema, peers: readonly VersionSchema[], path: string, count: number): Mapping {
  assertOneLayout(peers, path);
  const { fields, items, values, asWritten } = schema;
  const { additionalProperties, uniqueItems, pattern, default: fallback, ...keywords } = schema.json;
  const isShared =
    peers.length === count &&
    peers.every((peer) => equal(peer.schema.json.default as Value, fallback as Value));
  const common = { description: keywords.description, default: isShared ? (fallback as Value) : undefined };
  const type = typeOf(schema);
  // It has no unions, such as a file name or its content. The function checks those.
  if (type === undefined)
    return { ...common, ...KEPT_WHOLE, ...(asWritten && { maxProperties: 0, maxItems: 0 }) };

  const below = (inner: Schema, step: string, pick: (outer: Schema) => Schema | undefined): Mapping =>
    structural(inner, peersAt(peers, pick), path + step, peers.length);
  const property = (name: string): Mapping => {
    const pick = (outer: Schema) => acceptedFields(outer).get(name);
    const field = pick(schema);
    return field ? below(field, `.${name}`, pick) : keptFor(peersAt(peers, pick), schema);
  };
  const names = new Set([schema, ...peers.map((peer) => peer.schema)].flatMap(acceptedNames));
  return {
    ...(keywords as Mapping),
    ...common,
    type,
    pattern: pattern !== undefined && isRe2(pattern) ? pattern : undefined,
    properties: fields && Object.fromEntries([...names].map((name) => [name, property(name)])),
    items: items && below(items, '[]', (outer) => outer.items),
    additionalProperties: values && below(values, '[]', (outer) => outer.values),
    ...(additionalProperties === true && KEPT_WHOLE),
    ...(uniqueItems && items && isScalar(items) && { 'x-kubernetes-list-type': 'set' }),
  };
}

/**
 * A field that only other versions have. Nobody can write it through this one, but the server does not
 * check a value that an update leaves as it is, so it survives.
 */
function keptFor(owners: readonly VersionSchema[], { json }: Schema): Mapping {
  const description = `Only in ${owners.map(({ version }) => version).join(' and ')}.`;
  return { description, ...KEPT_WHOLE, not: json.additionalProperties === true ? undefined : {} };
}

function peersAt(
  peers: readonly VersionSchema[],
  pick: (outer: Schema) => Schema | undefined,
): VersionSchema[] {
  return peers.flatMap(({ version, schema: outer }) => {
    const schema = pick(outer);
    return schema ? [{ version, schema }] : [];
  });
}

function acceptedFields({ fields = {} }: Schema): Map<string, Schema> {
  return new Map(Object.entries(fields).filter(([, field]) => !field.refused));
}

function acceptedNames(schema: Schema): string[] {
  return [...acceptedFields(schema).keys()];
}

/** Text may be written as a number or a boolean, but the server holds only a string to a pattern. */
function typeOf({ json, asWritten }: Schema): string | undefined {
  if (asWritten) return json.pattern === undefined ? undefined : 'string';
  return typeof json.type === 'string' ? json.type : undefined;
}

function isScalar(schema: Schema): boolean {
  return !['object', 'array', undefined].includes(typeOf(schema));
}

/** The server's patterns have no lookaround or backreferences. The function still checks such a pattern. */
function isRe2(pattern: string): boolean {
  try {
    return Boolean(compilePattern(pattern));
  } catch {
    return false;
  }
}

function layoutOf(schema: Schema): string {
  const type = schema.asWritten ? 'string' : typeOf(schema);
  if (type === 'array') return 'a list';
  if (type === 'integer') return 'a whole number';
  if (type !== 'object') return type === undefined ? 'of several types' : `a ${type}`;
  if (schema.values) return 'a map';
  return schema.json.additionalProperties === true ? 'an open object' : 'an object';
}

function assertOneLayout([first, ...rest]: readonly VersionSchema[], path: string): void {
  const other = first && rest.find(({ schema }) => layoutOf(schema) !== layoutOf(first.schema));
  if (!first || !other) return;
  throw new InputError(
    `${path.slice(1)} is ${layoutOf(first.schema)} in ${first.version} but ${layoutOf(other.schema)} in ` +
      `${other.version}, and a cluster stores both in one form; give one of them another name`,
  );
}
