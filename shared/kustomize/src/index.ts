export { kustomizationAsFunction } from './as-function.ts';
export { DIALECT_NAMES, type DialectName } from './build-dialect.ts';
export { Builder, printBuild, type Build, type BuildOptions } from './builder.ts';
export { fileNamesOf } from './file-names.ts';
export type { Engines, Layer, Step, Steps } from './engines.ts';
export { BUILD_FIELDS, KUSTOMIZATION, type KustomizationConfig } from './load/schema.ts';
