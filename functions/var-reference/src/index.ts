export { expandVars } from './expand-vars.ts';
export { DEFAULT_VAR_FIELDS } from './fields.ts';
export { default, vars } from './function.ts';
