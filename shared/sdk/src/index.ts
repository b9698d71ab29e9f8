// `krm-fleet/sdk`. Each name is a promise to authors, and docs/sdk.md describes it.
export { configKind, configMap, defineFunction, defineShape } from '@krm-fleet/runtime';
export type {
  Check,
  ConfigContext,
  ConfigKind,
  Context,
  Infer,
  InferFields,
  KrmFunction,
  Refuse,
  Report,
  Schema,
  Unchecked,
} from '@krm-fleet/runtime';
export { defineGenerator } from '@krm-fleet/generator';
export type { CustomResource, GeneratorDefinition, GeneratorVersion } from '@krm-fleet/generator';
export * as schema from './schema.ts';

export {
  InputError,
  annotationsOf,
  isKind,
  labelsOf,
  nameOf,
  namespaceOf,
  wrongType,
  type Resource,
  type Selector,
} from '@krm-fleet/kubernetes';
export { decodeBase64, encodeBase64 } from '@krm-fleet/kubernetes/field-path';
export { ensureMap } from './maps.ts';
export { containersOf, podsOf } from './pods.ts';

export { isMap, textOf, valueAt } from '@krm-fleet/yaml';
export type { Mapping, Path, Value } from '@krm-fleet/yaml';
