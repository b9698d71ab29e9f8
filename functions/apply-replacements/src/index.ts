export { applyReplacements } from './apply.ts';
export { default } from './function.ts';
export { loadReplacements, type Replacement } from './load.ts';
export { replacementsField } from './schema.ts';
