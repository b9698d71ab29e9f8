// Crossplane 1's own patch-and-transform: a Composition in mode Resources.
import type { Mapping } from '@krm-fleet/yaml';
import {
  anyObject,
  anything,
  choice,
  embeddedResource,
  flag,
  integer,
  list,
  mapOf,
  object,
  text,
  texts,
} from '../schema.ts';

function transform(): Mapping {
  return object({
    'type*': choice('map', 'match', 'math', 'string', 'convert'),
    convert: object({
      'toType*': choice('string', 'int', 'int64', 'bool', 'float64', 'object', 'array'),
      format: choice('none', 'quantity', 'json'),
    }),
    map: mapOf(anything),
    match: object({
      fallbackTo: choice('Value', 'Input'),
      fallbackValue: anything,
      patterns: list(
        object({ type: choice('literal', 'regexp'), literal: text, regexp: text, 'result*': anything }),
      ),
    }),
    math: object({
      type: choice('Multiply', 'ClampMin', 'ClampMax'),
      multiply: integer,
      clampMin: integer,
      clampMax: integer,
    }),
    string: object({
      type: choice('Format', 'Convert', 'TrimPrefix', 'TrimSuffix', 'Regexp', 'Join'),
      convert: choice(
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
      fmt: text,
      join: texts('separator*'),
      regexp: object({ 'match*': text, group: integer }),
      trim: text,
    }),
  });
}

function patch(): Mapping {
  const types = ['Composite', 'Environment'].flatMap((side) => [
    `From${side}FieldPath`,
    `To${side}FieldPath`,
    `CombineFrom${side}`,
    `CombineTo${side}`,
  ]);
  return object({
    type: choice(...types, 'PatchSet'),
    fromFieldPath: text,
    toFieldPath: text,
    patchSetName: text,
    combine: object({
      'strategy*': choice('string'),
      'variables*': list(texts('fromFieldPath*'), { minItems: 1 }),
      string: texts('fmt*'),
    }),
    policy: object({
      fromFieldPath: choice('Optional', 'Required'),
      mergeOptions: object({ appendSlice: flag, keepMapValues: flag }),
    }),
    transforms: list(transform()),
  });
}

export function resourcesModeFields(): Mapping {
  const patches = list(patch());
  const connectionDetail = object({
    type: choice('FromConnectionSecretKey', 'FromFieldPath', 'FromValue'),
    name: text,
    fromConnectionSecretKey: text,
    fromFieldPath: text,
    value: text,
  });
  const readinessCheck = object({
    'type*': choice(
      'MatchString',
      'MatchInteger',
      'NonEmpty',
      'MatchCondition',
      'MatchTrue',
      'MatchFalse',
      'None',
    ),
    fieldPath: text,
    matchCondition: texts('type', 'status'),
    matchInteger: integer,
    matchString: text,
  });
  return {
    environment: anyObject,
    patchSets: list(object({ 'name*': text, 'patches*': patches })),
    resources: list(
      object({
        'base*': embeddedResource,
        name: text,
        patches,
        connectionDetails: list(connectionDetail),
        readinessChecks: list(readinessCheck),
      }),
    ),
  };
}
