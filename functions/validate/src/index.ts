export { default } from './function.ts';
export { Validator } from './validator.ts';
export type { Fault, Verdict } from './verdict.ts';
