// What a Kustomization needs of this function, without the cost of defining its configs.
export { absorb, generate } from './generate.ts';
export { loadGenerator } from './generator.ts';
export { addHashes } from './names.ts';
export { configMapFields, generatorOptions, secretFields } from './schema.ts';
