import type { Mapping, Path, Value } from '@krm-fleet/yaml';

export interface JsonSchema {
  type?: string | string[];
  description?: string;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: JsonSchema | boolean;
  items?: JsonSchema;
  enum?: readonly string[];
  default?: unknown;
  pattern?: string;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
  minProperties?: number;
}

/** A value with its faulty parts set to undefined, so that checks can run beside schema faults. */
export type Unchecked<T> = T extends (infer Item)[]
  ? (Unchecked<Item> | undefined)[]
  : T extends object
    ? { [K in keyof T]?: Unchecked<T[K]> }
    : T;

/** Reports a fault in the checked value, or at `path` within it. Throwing InputError does the same. */
export type Refuse = (message: string, path?: Path) => void;
export type Check<T> = (value: Unchecked<T>, fault: Refuse) => void;

/** One description gives the TypeScript type, the validation, the help and the JSON Schema. */
export interface Schema<T = unknown> {
  readonly json: JsonSchema;
  readonly fields?: Fields | undefined;
  /** @internal */
  readonly items?: Schema | undefined;
  /** @internal */
  readonly values?: Schema | undefined;
  /** @internal An unquoted number or boolean is taken as the text that was written. */
  readonly asWritten?: boolean;
  /** @internal Said instead of the pattern: "must be <hint>". */
  readonly hint?: string | undefined;
  /** @internal */
  readonly check?: ((value: never, fault: Refuse) => void) | undefined;
  readonly optional?: boolean;
  /** @internal Left out of the help. */
  readonly refused?: boolean;
  /** Never set: it carries the type. */
  readonly type?: T;
}

export type Fields = Record<string, Schema>;
export type Infer<S> = S extends Schema<infer T> ? T : never;

type OptionalKeys<F> = { [K in keyof F]: F[K] extends { optional: true } ? K : never }[keyof F];
type Flat<T> = { [K in keyof T]: T[K] };
export type InferFields<F> = Flat<
  { [K in Exclude<keyof F, OptionalKeys<F>>]: Infer<F[K]> } & { [K in OptionalKeys<F>]?: Infer<F[K]> }
>;

type Options<T, Keywords extends keyof JsonSchema = never> = Pick<JsonSchema, Keywords> & {
  check?: Check<T>;
};
type StringOptions = Options<string, 'pattern' | 'minLength' | 'maxLength'> & { hint?: string };

function describe(description: string): JsonSchema {
  return description === '' ? {} : { description };
}

export function string(
  description: string,
  { check, hint, ...keywords }: StringOptions = {},
): Schema<string> {
  return { json: { type: 'string', ...describe(description), ...keywords }, check, hint };
}

/** A string that may be written without quotes: `1.10` gives "1.10". */
export function text(description: string, options: StringOptions = {}): Schema<string> {
  const base = string(description, options);
  return { ...base, json: { ...base.json, type: ['string', 'number', 'boolean'] }, asWritten: true };
}

export function integer(
  description: string,
  { check, ...keywords }: Options<number, 'minimum' | 'maximum'> = {},
): Schema<number> {
  return { json: { type: 'integer', ...describe(description), ...keywords }, check };
}

export function number(
  description: string,
  options: Options<number, 'minimum' | 'maximum'> = {},
): Schema<number> {
  const base = integer(description, options);
  return { ...base, json: { ...base.json, type: 'number' } };
}

export function boolean(description: string): Schema<boolean> {
  return { json: { type: 'boolean', ...describe(description) } };
}

export function choice<const Word extends string>(description: string, words: readonly Word[]): Schema<Word> {
  return { json: { type: 'string', ...describe(description), enum: words } };
}

export function list<T>(
  description: string,
  items: Schema<T>,
  { check, ...keywords }: Options<T[], 'minItems' | 'maxItems' | 'uniqueItems'> = {},
): Schema<T[]> {
  return { json: { type: 'array', ...describe(description), items: items.json, ...keywords }, items, check };
}

/** A map whose keys the user chooses. */
export function map<T>(
  description: string,
  values: Schema<T>,
  { check, ...keywords }: Options<Record<string, T>, 'minProperties'> = {},
): Schema<Record<string, T>> {
  const json = { type: 'object', ...describe(description), additionalProperties: values.json, ...keywords };
  return { json, values, check };
}

/** A map with known fields. Any other is a fault, unless it is `open`. */
export function object<F extends Fields>(
  description: string,
  fields: F,
  { check, open = false, ...keywords }: Options<InferFields<F>, 'minProperties'> & { open?: boolean } = {},
): Schema<InferFields<F>> & { fields: F } {
  const entries = Object.entries(fields);
  const required = entries.filter(([, field]) => !field.optional && field.json.default === undefined);
  const json: JsonSchema = {
    type: 'object',
    ...describe(description),
    properties: Object.fromEntries(entries.map(([name, field]) => [name, field.json])),
    ...(required.length > 0 && { required: required.map(([name]) => name) }),
    additionalProperties: open,
    ...keywords,
  };
  return { json, fields, check };
}

/** A map with any content. */
export function anyMap(
  description: string,
  { check }: { check?: (value: Mapping, fault: Refuse) => void } = {},
): Schema<Mapping> {
  return { json: { type: 'object', ...describe(description), additionalProperties: true }, check };
}

export function anyValue(description: string): Schema<Value> {
  return { json: describe(description) };
}

/** The name of a file, or that file's content inline. Read it with `ConfigContext.load`. */
export function fileOr<T extends object>(description: string, content: Schema<T>): Schema<string | T> {
  const { check } = content;
  return {
    ...content,
    json: { ...content.json, type: ['string', content.json.type ?? []].flat(), ...describe(description) },
    check: check && ((value, fault) => (typeof value === 'string' ? undefined : check(value, fault))),
  };
}

/** A value that may have any of these types, as `tls: true` beside `tls: my-secret`. */
export function oneOf<Choices extends Schema[]>(
  description: string,
  ...choices: Choices
): Schema<Infer<Choices[number]>> {
  const types = choices.map(({ json }) => (json.enum ? undefined : json.type));
  if (!types.every((type) => typeof type === 'string') || new Set(types).size < types.length)
    throw new Error('oneOf takes schemas of different types, and no text, choice, fileOr or anyValue');
  // Each keyword applies to values of one type, so they can stand side by side.
  const merged = choices.reduce((all, one) => ({ ...all, ...one, json: { ...all.json, ...one.json } }));
  return {
    ...(merged as Schema<never>),
    json: { ...merged.json, type: types, ...describe(description) },
    check(value, fault) {
      const type = Array.isArray(value) ? 'array' : typeof value;
      const isFor = (name: string) => name === type || (name === 'integer' && type === 'number');
      choices[types.findIndex(isFor)]?.check?.(value, fault);
    },
  };
}

export function optional<T>(schema: Schema<T>): Schema<T> & { optional: true } {
  return { ...schema, optional: true };
}

export function withDefault<T>(schema: Schema<T>, value: NoInfer<T>): Schema<T> {
  return { ...schema, json: { ...schema.json, default: value } };
}

/** A field that another tool has and we do not. Unless it is empty, `message` says what to do instead. */
export function refused(message: string): Schema<Value> & { optional: true } {
  const check = (value: Value, fault: Refuse): void => {
    if (!Array.isArray(value) || value.length > 0) fault(message);
  };
  return { json: { description: `Refused: ${message}` }, optional: true, refused: true, check };
}

export function schemaAt(root: Schema, path: Path): Schema | undefined {
  let schema: Schema | undefined = root;
  for (const key of path) schema = schema && innerSchema(schema, key);
  return schema;
}

export function innerSchema({ fields, items, values }: Schema, key: string | number): Schema | undefined {
  if (typeof key === 'number') return items;
  return fields && Object.hasOwn(fields, key) ? fields[key] : values;
}
