export { distort, throughJson, type Distortion } from './distort.ts';
export { reformatEmbedded } from './embedded.ts';
export { annotationsAsText, settle } from './settle.ts';
