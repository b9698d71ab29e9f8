import { InputError } from '@krm-fleet/kubernetes';
import {
  child,
  describeType,
  valueAt,
  type Container,
  type Key,
  type Path,
  type Value,
} from '@krm-fleet/yaml';
import type { ErrorObject } from 'ajv';
import { schemaAt, type Schema } from './schema.ts';
import { didYouMean } from './suggest.ts';

const TYPE_NAMES: Record<string, string> = {
  string: 'a string',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map',
};

/** Puts one of ajv's errors in plain words. They never quote the value, which could be a secret. */
export function describeError(error: ErrorObject, root: Container, rootSchema: Schema): InputError {
  const path = pointerToPath(error.instancePath, root);
  const schema = schemaAt(rootSchema, path);
  const params = error.params as Record<string, string | number | undefined>;

  if (error.keyword === 'additionalProperties') {
    const name = String(params.additionalProperty);
    const known = Object.entries(schema?.fields ?? {}).flatMap(([key, field]) =>
      field.refused ? [] : [key],
    );
    const advice = known.length === 0 ? '; remove it' : `; the fields here are ${known.join(', ')}`;
    return new InputError(
      `unknown field${didYouMean(name, known) || advice}`,
      root,
      [...path, name],
      'unknown-field',
    );
  }
  if (error.keyword === 'required') {
    const name = String(params.missingProperty);
    const description = schema?.fields?.[name]?.json.description;
    return new InputError(`is required${description ? `. ${description}` : ''}`, root, [...path, name]);
  }
  const message = describeValueError(error.keyword, params, schema, valueAt(root, path));
  return new InputError(message, root, path, error.keyword === 'type' ? undefined : 'invalid-value');
}

function describeValueError(
  keyword: string,
  { limit, pattern, i, j }: Record<string, string | number | undefined>,
  schema: Schema | undefined,
  value: Value | undefined,
): string {
  switch (keyword) {
    case 'type': {
      const types = schema?.asWritten ? ['string'] : [schema?.json.type ?? []].flat();
      const quotable = types.includes('string') && typeof value !== 'object';
      const expected = types.map((type) => TYPE_NAMES[type] ?? type).join(' or ');
      return `must be ${expected}, but is ${describeType(value)}${quotable ? '; put it in quotes' : ''}`;
    }
    case 'enum': {
      const words = schema?.json.enum ?? [];
      return `must be one of ${words.join(', ')}${typeof value === 'string' ? didYouMean(value, words) : ''}`;
    }
    case 'pattern':
      return schema?.hint ? `must be ${schema.hint}` : `must match ${pattern}`;
    case 'minimum':
      return `must be at least ${limit}`;
    case 'maximum':
      return `must be at most ${limit}`;
    case 'minProperties':
      if (schema?.fields)
        return `must not be empty; the fields here are ${Object.keys(schema.fields).join(', ')}`;
      return 'must not be empty';
    case 'minLength':
    case 'minItems':
      return limit === 1 ? 'must not be empty' : `must have at least ${limit} ${unitOf(keyword)}`;
    case 'maxLength':
    case 'maxItems':
      return `must have at most ${limit} ${unitOf(keyword)}`;
    case 'uniqueItems':
      return `has the same value at [${Math.min(Number(i), Number(j))}] and [${Math.max(Number(i), Number(j))}]; remove one`;
    default:
      return `breaks the schema's "${keyword}" rule`;
  }
}

function unitOf(keyword: string): string {
  return keyword.endsWith('Length') ? 'characters' : 'entries';
}

function pointerToPath(pointer: string, root: Value): Path {
  let value: Value | undefined = root;
  return pointer
    .split('/')
    .slice(1)
    .map((part) => {
      const key: Key = Array.isArray(value) ? Number(part) : part.replaceAll('~1', '/').replaceAll('~0', '~');
      value = child(value, key);
      return key;
    });
}
