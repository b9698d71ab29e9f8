export { compileRules } from './walk.ts';
export type { RuleFault } from './rule.ts';
