export { isOpenApi } from './schemas/documents.ts';
export type { JsonSchema } from './schemas/json-schema.ts';
export { Validator, type ValidatorOptions } from './validator.ts';
export type { FieldError, Verdict } from './verdict.ts';
