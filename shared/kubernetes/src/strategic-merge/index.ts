export { DEFAULT_MERGE } from './default-dialect.ts';
export type * from './dialect.ts';
export { PATCH, actionOf, holdsDirective, isDirective, isMarker } from './directives.ts';
export { identityOf, isUnique, keyOf } from './keyed-list.ts';
export { patchContainer, patchResource } from './overrides.ts';
export { mergePatch } from './resource.ts';
export type { MergeRule } from './rules.ts';
export { checkShape, isLabelsOrAnnotations, refusesText } from './scalars.ts';
