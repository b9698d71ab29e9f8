export { FUNCTION_ANNOTATION } from './dispatch.ts';
export type { Config as KustomizationFields } from './kustomization-steps.ts';
export {
  allFunctions,
  allFunctions as loadAll,
  default,
  engines,
  functionFor,
  prepareAny,
} from './function.ts';
