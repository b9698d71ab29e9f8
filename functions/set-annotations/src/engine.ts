// What a Kustomization needs of this function, without the cost of defining its configs.
export { annotations } from './schema.ts';
export { setAnnotations } from './set-annotations.ts';
