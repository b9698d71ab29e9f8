// What a Kustomization needs of this function, without the cost of defining its configs.
export { replicasEntry } from './schema.ts';
export { setReplicas } from './set-replicas.ts';
