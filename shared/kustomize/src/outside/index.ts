export { withoutCredentials } from './credentials.ts';
export { isOurImage, namesProgram, type FunctionSpec } from './function-spec.ts';
export { annotatedJob, outsideJob } from './outside-job.ts';
export { Outside, isNeed, type Need, type OutsideOptions } from './outside.ts';
