export { isMadeOfXrd } from './crd.ts';
export { crossplaneCrds } from './kinds.ts';
export { pipelineInputs } from './pipeline-inputs.ts';
export { crdsOfXrd, isXrd } from './xrd.ts';
