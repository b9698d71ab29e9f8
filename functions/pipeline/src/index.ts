export { allFunctions, allFunctions as loadAll, default, functionFor } from './function.ts';
