export { withoutCredentials } from './credentials.ts';
export { functionSpecOf, type FunctionSpec } from './function-spec.ts';
export { Outside, isNeed, type Need, type OutsideOptions } from './outside.ts';
export { runFunction, type FunctionCall } from './run-function.ts';
