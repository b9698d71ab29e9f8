// The keywords that constrain a value, run on ajv. Each node of a schema is compiled alone and on first use,
// so a resource pays only for the fields that it sets, however large its CRD is.
import { compilePattern, listAt, mapAt } from '@krm-fleet/kubernetes';
import { equal, isMap, newMap, type Mapping, type Value } from '@krm-fleet/yaml';
import type * as AjvModule from 'ajv';
import { isInteger } from '../built-in/decode.ts';
import { stringFormats } from './formats.ts';
import { isNumber } from './types.ts';

export type Violation = AjvModule.ErrorObject;
type Limit = number | bigint;

const COUNTS = ['minLength', 'maxLength', 'minItems', 'maxItems', 'minProperties', 'maxProperties'];
const COMBINATORS = ['allOf', 'anyOf', 'oneOf'];

/** Before it compares a number with an integer, the server cuts off the number's fraction. */
function asTypeOf(model: Value, limit: Limit): Limit {
  return typeof limit === 'number' && isInteger(model, 64) ? Math.trunc(limit) : limit;
}

/** The server allows for rounding, so 0.3 is a multiple of 0.1. */
function isMultiple(value: Limit, factor: Limit): boolean {
  if (factor <= 0) return false;
  if (isInteger(value, 64)) return BigInt(value) % BigInt(factor) === 0n;
  const quotient = factor < 1 ? (1 / Number(factor)) * Number(value) : Number(value) / Number(factor);
  const nearest = Math.round(quotient);
  const error =
    quotient === nearest ? 0 : Math.abs(quotient - nearest) / (Math.abs(quotient) + Math.abs(nearest));
  return Math.abs(quotient) < 2 ** 53 && error < 1e-9;
}

/** ajv's own know neither 64-bit integers nor maps that inherit nothing. */
const NUMBER_KEYWORDS: Record<string, (value: Limit, limit: Limit) => boolean> = {
  minimum: (value, limit) => value >= limit,
  maximum: (value, limit) => value <= limit,
  exclusiveMinimum: (value, limit) => value > limit,
  exclusiveMaximum: (value, limit) => value < limit,
  multipleOf: isMultiple,
};

export function createAjv(options?: AjvModule.Options): AjvModule.Ajv {
  const { Ajv } = require('ajv') as typeof AjvModule;
  const regExp = (pattern: string): { test: (text: string) => boolean; toString: () => string } => {
    const compiled = compilePattern(pattern);
    return { test: (text) => compiled.matcher(text).find(), toString: () => pattern };
  };
  const ajv = new Ajv({
    ...options,
    allErrors: true,
    verbose: true,
    messages: false,
    strict: false,
    logger: false,
    meta: false,
    validateSchema: false,
    ownProperties: true,
    formats: stringFormats(),
    code: { optimize: false, regExp: Object.assign(regExp, { code: 're2' }) },
  });
  const replace = (keyword: string, validate: (limit: never, value: Value) => boolean): void => {
    ajv
      .removeKeyword(keyword)
      .addKeyword({ keyword, validate, errors: false } as AjvModule.KeywordDefinition);
  };
  for (const [keyword, holds] of Object.entries(NUMBER_KEYWORDS))
    replace(keyword, (limit: Limit, value) => !isNumber(value) || holds(value, asTypeOf(value, limit)));
  replace(
    'enum',
    (words: Value[], value) =>
      value !== null && words.some((word) => equal(word, isNumber(value) ? asTypeOf(word, value) : value)),
  );
  return ajv;
}

/** One node's constraints in ajv's dialect. Within a combinator, those of the nodes below it come too. */
function translate(schema: Value | undefined, deep: boolean): Mapping {
  const result: Mapping = {};
  if (!isMap(schema)) return result;
  for (const keyword of [...COUNTS, 'multipleOf'])
    if (isNumber(schema[keyword])) result[keyword] = Number(schema[keyword]);
  if (isNumber(schema.minimum))
    result[schema.exclusiveMinimum === true ? 'exclusiveMinimum' : 'minimum'] = schema.minimum;
  if (isNumber(schema.maximum))
    result[schema.exclusiveMaximum === true ? 'exclusiveMaximum' : 'maximum'] = schema.maximum;
  if (typeof schema.pattern === 'string') result.pattern = schema.pattern;
  if (typeof schema.format === 'string' && schema.type !== 'integer' && schema.type !== 'number') {
    result.format = schema.format.replaceAll('-', '');
    result.title = schema.format;
  }
  if (listAt(schema, 'enum').length > 0) result.enum = schema.enum;
  // ajv would overlook the empty name, which is also what a null is read as.
  if (deep && listAt(schema, 'required').length > 0)
    result.required = listAt(schema, 'required')
      .map((key) => key || '\0')
      .filter((key) => typeof key === 'string');
  for (const keyword of COMBINATORS) {
    const branches = listAt(schema, keyword).map((branch) => translate(branch, true));
    const isVoid = keyword === 'anyOf' && branches.some((branch) => Object.keys(branch).length === 0);
    if (branches.length > 0 && !isVoid) result[keyword] = branches;
  }
  if (isMap(schema.not)) result.not = translate(schema.not, true);
  if (deep && isMap(schema.items)) result.items = translate(schema.items, true);
  if (deep && isMap(schema.properties)) {
    const properties = (result.properties = newMap());
    for (const key of Object.keys(schema.properties))
      properties[key] = translate(mapAt(schema.properties, key), true);
  }
  return result;
}

const NONE: Violation[] = [];

export class Constraints {
  private ajv: AjvModule.Ajv | undefined;
  private readonly byNode = new Map<Mapping, AjvModule.ValidateFunction | null>();
  private readonly byContent = new Map<string, AjvModule.ValidateFunction>();

  /** Throws InputError for a pattern that is not RE2. */
  violations(schema: Mapping, value: Value): readonly Violation[] {
    let validate = this.byNode.get(schema);
    if (validate === undefined) this.byNode.set(schema, (validate = this.compile(translate(schema, false))));
    return validate === null || validate(value) ? NONE : (validate.errors ?? NONE);
  }

  private compile(constraints: Mapping): AjvModule.ValidateFunction | null {
    const content = JSON.stringify(constraints, (_, value: unknown) =>
      typeof value === 'bigint' ? [`${value}n`] : value,
    );
    if (content === '{}') return null;
    const validate = this.byContent.get(content) ?? (this.ajv ??= createAjv()).compile(constraints);
    this.byContent.set(content, validate);
    return validate;
  }
}
