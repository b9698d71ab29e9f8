// What a Kustomization needs of this function, without the cost of defining its configs.
export { MENTION, expandVars } from './expand-vars.ts';
export { findReferent, findVarField } from './resolve.ts';
export { vars } from './schema.ts';
