export { findField, listIndex, matchedText, type FoundField } from './find.ts';
export { formatFieldPath, parseFieldPath, parseVarPath, type Segment } from './parse.ts';
