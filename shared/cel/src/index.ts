export { parseFieldPath } from './field-path.ts';
export { compileRules } from './walk.ts';
export type { RuleFault } from './rule.ts';
