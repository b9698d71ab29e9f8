export { addAffixes } from './add-affixes.ts';
export { default } from './function.ts';
