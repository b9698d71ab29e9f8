import type { Schema } from './schema.ts';

/** A schema that whole documents are checked against. The build compiles a validator for each. */
export interface Shape<T = unknown> {
  readonly name: string;
  readonly schema: Schema<T>;
  /** kustomize reads `fieldpath` as `fieldPath`, and real kustomizations rely on it. */
  readonly anyCase: boolean;
}

export const AJV_OPTIONS = {
  allErrors: true,
  messages: false,
  strict: false,
  validateSchema: false,
};

export const declaredShapes: Shape[] = [];

/** Call this when the module loads, so that the build sees the shape. Its name must be unique. */
export function defineShape<T>(name: string, schema: Schema<T>, { anyCase = false } = {}): Shape<T> {
  const shape = { name, schema, anyCase };
  declaredShapes.push(shape);
  return shape;
}
