// What a Kustomization needs of this function, without the cost of defining its configs.
export { addAffixes } from './add-affixes.ts';
