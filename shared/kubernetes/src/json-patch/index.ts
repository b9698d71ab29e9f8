export { applyOperations, type OperationOptions } from './apply.ts';
export { DEFAULT_OPERATIONS, type OperationDialect, type PatchObserver } from './dialect.ts';
export { moveChild, removeChild } from './edit.ts';
export { indexIn, locate, readOperations, type Operation, type Pointer } from './operations.ts';
