// The build replaces this module with validators compiled ahead of time, so ajv stays out of the bundles.
import Ajv, { type Options, type ValidateFunction } from 'ajv';
import type { Shape } from './shape.ts';

export const AJV_OPTIONS: Options = {
  allErrors: true,
  messages: false,
  strict: false,
  validateSchema: false,
};

const compiled = new WeakMap<Shape, ValidateFunction>();

export function validatorFor(shape: Shape): ValidateFunction {
  const validate = compiled.get(shape) ?? new Ajv(AJV_OPTIONS).compile(shape.schema.json);
  compiled.set(shape, validate);
  return validate;
}
