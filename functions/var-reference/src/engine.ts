// What a Kustomization needs of this function, without the cost of defining its configs.
export { expandVars } from './expand-vars.ts';
export { findReferent } from './resolve.ts';
export { vars } from './schema.ts';
