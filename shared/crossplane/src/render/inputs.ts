// The inputs of the functions that run in the process.
import { InputError } from '@krm-fleet/kubernetes';
import {
  checkShape,
  defineShape,
  schema as s,
  type Fields,
  type Infer,
  type Shape,
} from '@krm-fleet/runtime';
import type { Mapping } from '@krm-fleet/yaml';

const text = s.string('');
const maybeText = s.optional(text);
const maybeInteger = s.optional(s.integer(''));
const maybeChoice = <const Word extends string>(...words: Word[]) => s.optional(s.choice('', words));
const maybeObject = <F extends Fields>(fields: F) => s.optional(s.object('', fields));
const listOf = <T>(items: s.Schema<T>) => s.withDefault(s.list('', items), []);
const envelope = { apiVersion: maybeText, kind: maybeText, metadata: s.optional(s.anyMap('')) };

const transform = s.object('', {
  type: s.choice('', ['map', 'match', 'math', 'string', 'convert']),
  map: s.optional(s.anyMap('')),
  match: maybeObject({
    patterns: listOf(
      s.object('', {
        type: maybeChoice('literal', 'regexp'),
        literal: maybeText,
        regexp: maybeText,
        result: s.optional(s.anyValue('')),
      }),
    ),
    fallbackValue: s.optional(s.anyValue('')),
    fallbackTo: maybeChoice('Value', 'Input'),
  }),
  math: maybeObject({
    type: s.choice('', ['Multiply', 'ClampMin', 'ClampMax']),
    multiply: maybeInteger,
    clampMin: maybeInteger,
    clampMax: maybeInteger,
  }),
  string: maybeObject({
    type: maybeChoice('Format', 'Convert', 'TrimPrefix', 'TrimSuffix', 'Regexp', 'Join', 'Replace'),
    fmt: maybeText,
    convert: maybeChoice(
      'ToUpper',
      'ToLower',
      'ToBase64',
      'FromBase64',
      'ToJson',
      'ToSha1',
      'ToSha256',
      'ToSha512',
      'ToAdler32',
    ),
    trim: maybeText,
    regexp: maybeObject({ match: s.string('', { minLength: 1 }), group: maybeInteger }),
    join: maybeObject({ separator: maybeText }),
    replace: maybeObject({ search: s.string('', { minLength: 1 }), replace: maybeText }),
  }),
  convert: maybeObject({
    toType: s.choice('', ['string', 'int', 'int64', 'bool', 'float64', 'object', 'array']),
    format: maybeChoice('none', 'quantity', 'json'),
  }),
});

const patch = s.object('', {
  type: s.withDefault(
    s.choice('', [
      'FromCompositeFieldPath',
      'ToCompositeFieldPath',
      'CombineFromComposite',
      'CombineToComposite',
      'FromEnvironmentFieldPath',
      'ToEnvironmentFieldPath',
      'CombineFromEnvironment',
      'CombineToEnvironment',
      'PatchSet',
    ]),
    'FromCompositeFieldPath',
  ),
  patchSetName: maybeText,
  fromFieldPath: maybeText,
  toFieldPath: maybeText,
  combine: maybeObject({
    variables: s.list('', s.object('', { fromFieldPath: text }), { minItems: 1 }),
    strategy: s.choice('', ['string']),
    string: s.object('', { fmt: text }),
  }),
  transforms: listOf(transform),
  policy: maybeObject({
    fromFieldPath: maybeChoice('Optional', 'Required'),
    toFieldPath: maybeChoice(
      'Replace',
      'MergeObjects',
      'MergeObjectsAppendArrays',
      'ForceMergeObjects',
      'ForceMergeObjectsAppendArrays',
      'MergeObject',
      'AppendArray',
    ),
    mergeOptions: s.refused('is only for mode Resources; use policy.toFieldPath, such as MergeObjects'),
  }),
});

const readinessCheck = s.object('', {
  type: s.choice('', [
    'None',
    'NonEmpty',
    'MatchString',
    'MatchInteger',
    'MatchTrue',
    'MatchFalse',
    'MatchCondition',
  ]),
  fieldPath: maybeText,
  matchString: maybeText,
  matchInteger: maybeInteger,
  matchCondition: maybeObject({ type: text, status: text }),
});

const connectionDetail = s.object('', {
  name: text,
  type: s.choice('', ['FromValue', 'FromFieldPath', 'FromConnectionSecretKey']),
  value: maybeText,
  fromFieldPath: maybeText,
  fromConnectionSecretKey: maybeText,
});

const name = s.string('', { minLength: 1 });
const template = s.object('', {
  name,
  base: s.optional(s.anyMap('')),
  patches: listOf(patch),
  readinessChecks: listOf(readinessCheck),
  connectionDetails: listOf(connectionDetail),
});

const resources = s.object('', {
  ...envelope,
  resources: listOf(template),
  patchSets: listOf(s.object('', { name, patches: listOf(patch) })),
  environment: maybeObject({ patches: listOf(patch) }),
  writeConnectionSecretToRef: maybeObject({ name: maybeText, namespace: maybeText, patches: listOf(patch) }),
});

const environmentSource = s.object('', {
  type: maybeChoice('Reference', 'Selector'),
  ref: maybeObject({ name }),
  toFieldPath: maybeText,
  selector: maybeObject({
    mode: maybeChoice('Single', 'Multiple'),
    minMatch: maybeInteger,
    maxMatch: maybeInteger,
    sortByFieldPath: maybeText,
    matchLabels: listOf(
      s.object('', {
        key: text,
        type: maybeChoice('Value', 'FromCompositeFieldPath'),
        value: maybeText,
        valueFromFieldPath: maybeText,
        fromFieldPathPolicy: maybeChoice('Optional', 'Required'),
      }),
    ),
  }),
});

const environmentConfigs = s.object('', {
  ...envelope,
  spec: maybeObject({
    defaultData: s.optional(s.anyMap('')),
    environmentConfigs: s.optional(s.list('', environmentSource)),
    policy: maybeObject({ resolution: maybeChoice('Optional', 'Required'), resolve: maybeText }),
  }),
});

export const RESOURCES_INPUT = defineShape('function-patch-and-transform', resources);
export const ENVIRONMENT_INPUT = defineShape('function-environment-configs', environmentConfigs);

export type Transform = Infer<typeof transform>;
export type Patch = Infer<typeof patch>;
export type ReadinessCheck = Infer<typeof readinessCheck>;
export type ConnectionDetail = Infer<typeof connectionDetail>;
export type Template = Infer<typeof template>;
export type ResourcesInput = Infer<typeof resources>;
export type EnvironmentSource = Infer<typeof environmentSource>;

/** Fills in defaults, in place. Throws the first fault. */
export function readInput<T>(input: Mapping, shape: Shape<T>): T {
  const [fault] = checkShape(input, shape);
  if (fault) throw fault;
  return input as T;
}

/** A setting that the `type` beside it calls for. */
export function setting<T extends object, K extends keyof T & string>(holder: T, key: K): NonNullable<T[K]> {
  const value = holder[key];
  if (value === undefined || value === null) throw new InputError('is required', holder, [key]);
  return value;
}

/** Puts `context` before the message of what `work` throws, and places it at `where` if it has no place. */
export function within<T>(where: object, context: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const message = [context, error.message].filter(Boolean).join(': ');
    throw new InputError(message, error.where ?? where, error.path, error.code);
  }
}
