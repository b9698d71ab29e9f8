export { Validator } from './validator.ts';
export type { FieldError, Verdict } from './verdict.ts';
