export type { FieldType } from './field-type.ts';
export { FieldTypes } from './field-types.ts';
