// `krm-fleet/sdk/testing`. Each name is a promise to authors, and docs/sdk.md describes it.
export { testExamples } from '@krm-fleet/testing/examples';
export { refusal, run, transform, type Result } from '@krm-fleet/testing/run';
