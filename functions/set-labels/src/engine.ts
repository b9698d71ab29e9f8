// What a Kustomization needs of this function, without the cost of defining its configs.
export { entryOptions, labelEntryFields, labels } from './schema.ts';
export { setLabels } from './set-labels.ts';
export { restoreWithheldLabels } from './withheld.ts';
