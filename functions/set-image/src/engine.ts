// What a Kustomization needs of this function, without the cost of defining its configs.
export { imageFinder } from './find-images.ts';
export { formatImage, parseImage } from './image.ts';
export { compileRule, lastPartOf, requiredLastPart, type ImageRule } from './rule.ts';
export { imageRule } from './schema.ts';
export { setImages } from './set-images.ts';
export { unmatchedMessage } from './unmatched.ts';
