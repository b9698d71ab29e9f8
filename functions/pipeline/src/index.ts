export { allFunctions, allFunctions as loadAll, default, engines, functionFor } from './function.ts';
