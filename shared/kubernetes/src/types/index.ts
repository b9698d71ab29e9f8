export { convert, writtenAt, textOfWritten, typeOfExisting, type Written } from './convert.ts';
export type { FieldType } from './field-type.ts';
export { FieldTypes } from './field-types.ts';
export { fitSchema, mismatch } from './fit.ts';
