export { default } from './function.ts';
