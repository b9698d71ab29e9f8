// Schemas as kubeconform reads them. They are not structural, so ajv runs each whole.
import { InputError, removeHostAnnotations, type Resource } from '@krm-fleet/kubernetes';
import { child, clone, isMap, valueAt, type Mapping, type Value } from '@krm-fleet/yaml';
import type { ValidateFunction } from 'ajv';
import { decode, reportUnknown } from '../built-in/decode.ts';
import { OBJECT_META } from '../built-in/table.ts';
import type { Check } from '../checks/basics.ts';
import { SUBDOMAIN } from '../checks/forms.ts';
import { checkMetadata } from '../checks/metadata.ts';
import type { Cursor } from '../cursor.ts';
import { createAjv, type Violation } from '../custom/constraints.ts';
import { typeOf } from '../custom/types.ts';
import { locate, reportViolations } from '../custom/violations.ts';

export interface JsonSchema {
  schema: Mapping;
  /** Where it came from, for messages. */
  name: string;
  /** A server's document leaves unsaid that it knows no other fields. */
  isClosed?: boolean;
  /** OpenAPI 2 has no defaults, so a field that it requires may yet be left out. */
  lacksDefaults?: boolean;
}

const SCHEMA_MAPS = ['properties', 'patternProperties'];
const SCHEMA_LISTS = ['allOf', 'anyOf', 'oneOf'];
const SCHEMAS = ['items', 'additionalProperties', 'propertyNames', 'contains', 'not', 'if', 'then', 'else'];
const COPIED = ['required', 'enum', 'pattern', 'multipleOf', 'uniqueItems', 'default', 'type'].concat(
  ['Length', 'Items', 'Properties'].flatMap((what) => [`min${what}`, `max${what}`]),
);

/** From any draft, or from OpenAPI, to ajv's dialect. Only the definitions that are referred to come along. */
function translate({ schema: root, isClosed, lacksDefaults }: JsonSchema): Mapping {
  const definitions: Mapping = {};
  const names = new Map<string, string>();
  const refer = (reference: string): string => {
    let name = names.get(reference);
    if (name === undefined) {
      const steps = reference.split('/').slice(1);
      const path = steps.map((step) => decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~'));
      const target = /^#(?:\/|$)/.test(reference) ? valueAt(root, path) : undefined;
      if (target === undefined) throw new Error(`it does not hold "${reference}"; use a standalone schema`);
      names.set(reference, (name = String(names.size)));
      definitions[name] = reference.endsWith('.resource.Quantity')
        ? { type: ['string', 'number'] }
        : visit(target);
    }
    return `#/definitions/${name}`;
  };
  const visit = (node: Value | undefined): Value => {
    if (!isMap(node)) return node !== false;
    if (typeof node.$ref === 'string') return { $ref: refer(node.$ref) };
    const result: Mapping = {};
    for (const key of COPIED) if (node[key] != null) result[key] = node[key];
    if (lacksDefaults) delete result.required;
    if (node.const !== undefined) result.enum = [node.const];
    for (const [limit, exclusive] of [
      ['minimum', 'exclusiveMinimum'],
      ['maximum', 'exclusiveMaximum'],
    ] as const) {
      if (node[limit] != null) result[node[exclusive] === true ? exclusive : limit] = node[limit];
      if (typeof node[exclusive] === 'number') result[exclusive] = node[exclusive];
    }
    if (node.format === 'int-or-string') result.type = ['integer', 'string'];
    else if (typeof node.format === 'string' && node.type === 'string')
      Object.assign(result, { format: node.format.replaceAll('-', ''), title: node.format });
    if (node.nullable === true && result.type) result.nullable = true;
    for (const key of SCHEMAS) if (node[key] != null) result[key] = visit(node[key]);
    for (const key of SCHEMA_LISTS) if (Array.isArray(node[key])) result[key] = node[key].map(visit);
    for (const key of SCHEMA_MAPS)
      if (isMap(node[key]))
        result[key] = Object.fromEntries(
          Object.entries(node[key]).map(([name, inner]) => [name, visit(inner)]),
        );
    // The tools that make these of CRDs close every map that has properties.
    if (node['x-kubernetes-preserve-unknown-fields'] === true) {
      if (result.additionalProperties === false) delete result.additionalProperties;
    } else if (isClosed && node.type === 'object' && node.properties) result.additionalProperties ??= false;
    return result;
  };
  const top = visit(root) as Mapping;
  if (Array.isArray(top.required)) top.required = top.required.filter((key) => key !== 'status');
  // A CRD need not name these.
  if (top.additionalProperties === false)
    top.properties = { apiVersion: true, kind: true, ...(top.properties as Mapping), metadata: true };
  return { ...top, definitions };
}

/** As the server will store it, in the ordinary objects that ajv needs. */
function plain(value: Value | undefined): unknown {
  if (Array.isArray(value)) return value.map(plain);
  if (!isMap(value)) return typeof value === 'bigint' ? Number(value) : value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, inner]) => (inner == null ? [] : [[key, plain(inner)]])),
  );
}

/** Throws InputError for a schema that cannot be compiled. */
export function jsonSchemaCheck(source: JsonSchema): Check {
  let validate: ValidateFunction;
  try {
    validate = createAjv({ useDefaults: true }).compile(translate(source));
  } catch (error) {
    throw InputError.at(
      { file: source.name },
      'unreadable',
      `is no usable JSON Schema: ${(error as Error).message}`,
    );
  }
  return (root) => {
    if (!decode(root.at('metadata'), OBJECT_META)) return;
    checkMetadata(root.at('metadata'), { name: SUBDOMAIN, namespaced: true });
    const resource = clone(root.value) as Resource;
    removeHostAnnotations(resource);
    // Nearly every kind has it as a subresource, which the server drops on create.
    delete resource.status;
    if (!validate(plain(resource))) reportViolations(root, validate.errors ?? [], reportStructural);
  };
}

/** The keywords that a CRD's own walk would have judged. */
function reportStructural(root: Cursor, violation: Violation): boolean {
  const { keyword, params, parentSchema, instancePath } = violation;
  const field = locate(root, instancePath);
  if (keyword === 'additionalProperties') {
    const known = Object.keys(child(parentSchema, 'properties') ?? {});
    reportUnknown(field.at(String(params.additionalProperty)), known);
  } else if (keyword === 'type') {
    const actual = typeOf(field.value ?? null);
    field.invalid(`${field.name} in body must be of type ${String(params.type)}: "${actual}"`, actual);
  } else if (keyword === 'uniqueItems') field.invalid('must not hold an item twice');
  else if (['false schema', 'contains', 'propertyNames'].includes(keyword))
    field.invalid(`is not allowed by its schema (${keyword})`);
  // The fault of the branch that was taken is reported.
  else return keyword === 'if';
  return true;
}
