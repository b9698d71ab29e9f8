// What a Kustomization needs of this function, without the cost of defining its configs.
export { applyPatches, type PatchOptions } from './apply.ts';
export {
  loadPatches,
  loadPatchesJson6902,
  loadPatchesStrategicMerge,
  type LoadOptions,
  type Patch,
} from './load.ts';
export { checkSecondRun } from './second-run.ts';
export { patchFields, type Json6902Entry, type PatchEntry } from './schema.ts';
export { findById } from './targets.ts';
