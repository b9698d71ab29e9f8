// What a Kustomization needs of this function, without the cost of defining its configs.
export { namespaceName } from './schema.ts';
export { setNamespace } from './set-namespace.ts';
