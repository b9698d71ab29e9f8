export {
  defineGenerator,
  type CustomResource,
  type GeneratorDefinition,
  type GeneratorVersion,
} from './define.ts';
