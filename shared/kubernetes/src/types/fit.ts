import { clone, describeType, isContainer, keysOf, setChild, type Path } from '@krm-fleet/yaml';
import { InputError } from '../input-error.ts';
import type { Resource } from '../resource.ts';
import { TYPE_NAMES, convert, writtenAt, type Written } from './convert.ts';
import type { FieldType } from './field-type.ts';
import type { FieldTypes } from './field-types.ts';

/** Says why a value does not fit, without showing it: it may be a secret. */
export function mismatch(type: FieldType, { value }: Written): string {
  const given = isContainer(value)
    ? describeType(value)
    : `${describeType(value)} that cannot be read as that`;
  return `must be ${TYPE_NAMES[type]}, but the new value is ${given}`;
}

/**
 * A copy of `incoming` with the types that the schema wants at `path` and below it. Undefined where
 * no schema knows the field. Throws InputError for a value that has no such form.
 */
export function fitSchema(
  types: FieldTypes,
  resource: Resource,
  path: Path,
  incoming: Written,
  existing?: Written,
): Written | undefined {
  const fit = (at: Path, from: Written, old?: Written): Written | undefined => {
    const type = types.typeAt(resource, at);
    if (type === undefined || from.value === null) return undefined;
    const fitted = convert(from, type, { existing: old?.value, fractions: types.isBuiltIn(resource) });
    if (!fitted) throw new InputError(mismatch(type, from), resource, at);
    const { value } = fitted;
    if (!isContainer(value)) return fitted;
    for (const key of Array.isArray(value) ? value.keys() : keysOf(value)) {
      const inner = writtenAt(value, key);
      const result = fit([...at, key], inner, inner);
      if (result) setChild(value, key, result.value, result.spelling);
    }
    return fitted;
  };
  return fit(path, { ...incoming, value: clone(incoming.value) }, existing);
}
