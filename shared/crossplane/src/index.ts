export { crossplaneCrds } from './kinds/index.ts';
export { pipelineInputs } from './pipeline-inputs.ts';
export { crdsOfXrd, isXrd } from './xrd.ts';
