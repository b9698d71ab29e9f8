// The build replaces this module with validators compiled ahead of time, so ajv stays out of the bundles.
import Ajv, { type ValidateFunction } from 'ajv';
import { AJV_OPTIONS, type Shape } from './shape.ts';

const compiled = new WeakMap<Shape, ValidateFunction>();

export function validatorFor(shape: Shape): ValidateFunction {
  const validate = compiled.get(shape) ?? new Ajv(AJV_OPTIONS).compile(shape.schema.json);
  compiled.set(shape, validate);
  return validate;
}
