export { checkSplice as default } from '../../../shared/yaml/src/properties/splice.ts';
