import { InputError } from '@krm-fleet/kubernetes';
import {
  child,
  clone,
  isContainer,
  valueAt,
  type Container,
  type Key,
  type Mapping,
  type Path,
  type Value,
} from '@krm-fleet/yaml';
import { describeError } from './faults.ts';
import { normalize } from './normalize.ts';
import { innerSchema, type Refuse, type Schema } from './schema.ts';
import type { Shape } from './shape.ts';
import { validatorFor } from './validators.ts';

/** Fills in defaults, in place, and finds every fault: the schema's first, then those of its checks. */
export function checkShape(value: Container, shape: Shape): InputError[] {
  normalize(value, shape.schema, shape.anyCase);
  const validate = validatorFor(shape);
  const errors = validate(value) ? [] : (validate.errors ?? []);
  const faults = errors.map((error) => describeError(error, value, shape.schema));
  if (errors.some(({ keyword, instancePath }) => keyword === 'type' && instancePath === '')) return faults;

  const sound = faults.length === 0 ? value : clone(value);
  for (const [index, { path }] of faults.entries()) {
    const parent = valueAt(sound, path.slice(0, -1));
    const key = path.at(-1);
    const stillUsable = ['uniqueItems', 'required'].includes(errors[index]?.keyword ?? '');
    if (isContainer(parent) && key !== undefined && !stillUsable) (parent as Mapping)[key] = undefined;
  }
  runChecks(sound, shape.schema, [], (message, path) =>
    faults.push(new InputError(message, value, path, 'invalid-value')),
  );
  return faults;
}

function runChecks(value: Value | undefined, schema: Schema, path: Path, refuse: Refuse): void {
  if (value === undefined) return;
  if (isContainer(value)) {
    const keys: Key[] = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
    for (const key of keys) {
      const inner = innerSchema(schema, key);
      if (inner) runChecks(child(value, key), inner, [...path, key], refuse);
    }
  }
  const fault = (message: string, within: Path = []): void => refuse(message, [...path, ...within]);
  try {
    schema.check?.(value as never, fault);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    fault(error.message, error.path);
  }
}
