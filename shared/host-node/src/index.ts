export { errorCode, reasonOf } from '@krm-fleet/runtime';
export { nodeHost } from './host.ts';
export * from './io.ts';
export * from './process.ts';
export { holdingSignals } from './signals.ts';
export { replaceFile } from './replace-file.ts';
