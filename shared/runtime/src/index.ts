// For writing a function.
export { InputError } from '@krm-fleet/kubernetes';
export * as schema from './config/schema.ts';
export type {
  Check,
  Fields,
  Infer,
  InferFields,
  JsonSchema,
  Refuse,
  Schema,
  Unchecked,
} from './config/schema.ts';
export { checkShape } from './config/check.ts';
export { AJV_OPTIONS, declaredShapes, defineShape, type Shape } from './config/shape.ts';
export { didYouMean, differingParts } from './config/suggest.ts';
export type * from './context.ts';
export * from './define.ts';
export * from './dialect.ts';
export { Files, escapes } from './files.ts';
export { reportPassedBy } from './in-place/encrypted.ts';
export { warnIfLeftBehind } from './in-place/left-behind.ts';
export * from './item.ts';
export { forAuthor, makeInPlainJavaScript } from './plain-javascript/index.ts';
export { ResourceSet, setOf } from './resource-set.ts';

// For hosting one.
export { Budget, outOfMemory } from './budget.ts';
export * from './changes.ts';
export { helpFor } from './help.ts';
export * from './host.ts';
export { noteUnreadInputs } from './inputs.ts';
export type { Edit } from './journal.ts';
export * from './io.ts';
export { createLog } from './log.ts';
export { runExecutable } from './main.ts';
export { Manifest, joinStreams } from './manifest.ts';
export { functionDefinitionFor, jsonSchemaFor, type Listing } from './metadata.ts';
export { Preparer } from './prepare.ts';
export { Reporter, problemsOf } from './reporter.ts';
export { shapeFaults } from './resource-checks.ts';
export { SHORTEST_CONCEALED, secretTexts } from './secret-texts.ts';
export { Session } from './session.ts';
export { Sources, parseFile, positionIn } from './sources.ts';
export { assertWithinLimit, defaultInputs, readConfigs, renderStream, runStandalone } from './standalone.ts';
export { TextSearch } from './text-search.ts';
export { runResourceList, type Outcome } from './wire.ts';
