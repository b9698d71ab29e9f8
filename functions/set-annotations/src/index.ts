export { default, annotations } from './function.ts';
export { setAnnotations } from './set-annotations.ts';
