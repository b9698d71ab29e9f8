export { allFunctions, default, functionFor } from './function.ts';
