// For writing a function.
export { InputError } from '@krm-fleet/kubernetes';
export * as schema from './config/schema.ts';
export type {
  Check,
  Fault,
  Fields,
  Infer,
  InferFields,
  JsonSchema,
  Schema,
  Unchecked,
} from './config/schema.ts';
export { declaredShapes, defineShape, type Shape } from './config/shape.ts';
export { didYouMean } from './config/suggest.ts';
export * from './define.ts';
export { escapes, type Files } from './files.ts';

// For hosting one.
export { HIDDEN, changeAsProblem, describeChange, isSecretField, type Change } from './changes.ts';
export { helpFor } from './help.ts';
export { noteUnreadInputs } from './inputs.ts';
export * from './io.ts';
export { createLog, type Log } from './log.ts';
export { EXIT, main, printOutput, printProblems, runProcess } from './main.ts';
export { Manifest, joinStreams } from './manifest.ts';
export { functionDefinitionFor, jsonSchemaFor } from './metadata.ts';
export * from './problem.ts';
export { Session } from './session.ts';
export { parseFile, refOf, type Origin } from './sources.ts';
export { assertWithinLimit, defaultInputs, readConfigs, renderStream, runStandalone } from './standalone.ts';
export { runResourceList, type Outcome } from './wire.ts';
