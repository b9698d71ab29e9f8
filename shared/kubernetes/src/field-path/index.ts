export { decodeBase64, encodeBase64, utf8Bytes, utf8Text } from './base64.ts';
export { editFields, type FieldEdit, type Miss, type PathDialect, type Place } from './edit.ts';
export { openEmbedded, type Embedded } from './embedded.ts';
export { findField, listIndex, matchedText, type FoundField } from './find.ts';
export { matchingItems } from './match.ts';
export { OpenText } from './open-text.ts';
export { formatFieldPath, parseFieldPath, parseSlashPath, parseVarPath, type Segment } from './parse.ts';
