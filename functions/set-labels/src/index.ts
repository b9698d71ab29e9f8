export { default, entryOptions, labelEntryFields, labels } from './function.ts';
export { setLabels } from './set-labels.ts';
