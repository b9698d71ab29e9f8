export { default, depthOf, labelEntryFields, labels } from './function.ts';
export { setLabels } from './set-labels.ts';
