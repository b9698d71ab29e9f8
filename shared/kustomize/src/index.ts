export { kustomizationAsFunction } from './as-function.ts';
export type { BuildItem } from './accumulation.ts';
export { BUILD_DIALECTS, DIALECT_NAMES, type DialectName } from './build-dialect.ts';
export { Builder, printBuild, type Build, type BuildOptions, type Stage, type Target } from './builder.ts';
export { isNeed, type Need } from './outside/index.ts';
export { fileNamesOf } from './file-names.ts';
export type { Engines, Layer, Step, Steps } from './engines.ts';
export { unlessFailing, type Gap } from './gaps.ts';
export { inputsOf, type Inputs } from './graph.ts';
export type { Kustomization } from './load/kustomization.ts';
export {
  compareBuilds,
  keyOfOrigin,
  reasonFor,
  type Difference,
  type KustomizeFault,
} from './notices/index.ts';
export { differingFields } from './notices/compare.ts';
export { BUILD_FIELDS, KUSTOMIZATION, type KustomizationConfig } from './load/schema.ts';
