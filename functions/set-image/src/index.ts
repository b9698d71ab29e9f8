export { default, imageRule } from './function.ts';
export { setImages } from './set-images.ts';
