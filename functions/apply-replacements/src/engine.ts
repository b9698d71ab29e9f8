// What a Kustomization needs of this function, without the cost of defining its configs.
export { applyReplacements } from './apply.ts';
export { loadReplacements, type Replacement } from './load.ts';
export { writePart } from './parts.ts';
export { replacementsField } from './schema.ts';
