export { default, namespaceName } from './function.ts';
export { setNamespace } from './set-namespace.ts';
