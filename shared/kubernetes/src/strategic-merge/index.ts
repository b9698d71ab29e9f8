export { patchContainer, patchResource } from './merge.ts';
