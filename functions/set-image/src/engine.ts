// What a Kustomization needs of this function, without the cost of defining its configs.
export { imageRule } from './schema.ts';
export { setImages } from './set-images.ts';
