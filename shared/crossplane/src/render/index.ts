export {
  CLAIM_NAME,
  CLAIM_NAMESPACE,
  COMPOSITE_LABEL,
  composes,
  isDefinedBy,
  unmetLabel,
} from './composite.ts';
export { isEnvironmentConfig } from './environment-configs.ts';
export { WILDCARD, forceMap, parseFieldPath, writeField } from './field-path.ts';
export { isLegacy } from './legacy.ts';
export { sidesOf, type Side } from './patches.ts';
export { isComposition, render, type RenderInput, type Rendering } from './render.ts';
export { TEMPLATE_ANNOTATION } from './state.ts';
export { builtInFunctionOf } from './steps.ts';
