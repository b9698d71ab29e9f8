// A template's base is only the start of a resource, so it is judged with stand-ins for what patches supply.
import { WILDCARD, forceMap, parseFieldPath, writeField } from '@krm-fleet/crossplane/render';
import { InputError, type Resource } from '@krm-fleet/kubernetes';
import { clone, valueAt, type Path, type Value } from '@krm-fleet/yaml';
import type { Cursor } from '../cursor.ts';
import type { FieldError } from '../verdict.ts';
import { typeAt, type FieldType } from './field-types.ts';

export interface Supply {
  /** The targets of the patches. */
  paths: Path[];
  /** A later step runs a function that may write anything. */
  isOpen: boolean;
}

export interface BaseSchema {
  type: FieldType;
  /** The server's own rules for a built-in kind tie fields together, wherever they stand. */
  isBuiltIn: boolean;
}

const STAND_INS: Record<string, Value> = { integer: 1, number: 1, boolean: false, object: {}, array: [] };
const WRONG_TYPE = /must be (?:of type|a list|a map|a string|true or false|a \d+-bit)/;
/** How providers made with Upjet require a field. */
const REQUIRED_BY_RULE = /\b(spec\.[\w.]+) is a required parameter/;

export function checkBase(
  base: Cursor,
  schema: BaseSchema,
  supply: Supply,
  faultsOf: (resource: Resource) => FieldError[],
): void {
  const resource = clone(base.value as Resource);
  for (const path of supply.paths) standIn(resource, path, schema.type);
  forceMap(resource, 'metadata').name ||= 'composed';
  for (const fault of faultsOf(resource)) {
    if (mayBeMended(fault, supply, schema.isBuiltIn)) continue;
    const field = [base.name, fault.field].filter(Boolean).join('.');
    base.faults.push({ ...fault, path: [...base.path, ...fault.path], field });
  }
}

function standIn(resource: Resource, path: Path, root: FieldType): void {
  const type = typeAt(root, path, false);
  if (typeof type === 'string' || path.includes(WILDCARD)) return;
  const isContainer = ['object', 'array'].includes(type.types[0] ?? '');
  if (isContainer && valueAt(resource, path) != null) return;
  try {
    writeField(resource, path, clone(type.choice ?? STAND_INS[type.types[0] ?? ''] ?? '1'));
  } catch (error) {
    // A parent of the wrong type is a fault of the base, and is reported as one.
    if (!(error instanceof InputError)) throw error;
  }
}

function startsWith(path: Path, start: Path): boolean {
  return (
    start.length <= path.length &&
    start.every((key, at) => key === path[at] || key === WILDCARD || path[at] === WILDCARD)
  );
}

function mayBeMended(
  { type, path, message }: FieldError,
  { paths, isOpen }: Supply,
  isBuiltIn: boolean,
): boolean {
  if (type === 'unknownField') return false;
  const isSupplied = (field: Path): boolean => paths.some((supplied) => startsWith(field, supplied));
  const holdsSupplied = (field: Path): boolean => paths.some((supplied) => startsWith(supplied, field));
  if (isSupplied(path)) return true;
  if (
    type === 'schema' &&
    (WRONG_TYPE.test(message) || message.startsWith('Unsupported value')) &&
    !message.includes('"null"')
  )
    return isBuiltIn && holdsSupplied(path) && !WRONG_TYPE.test(message);

  const isMissing = message.startsWith('Required value');
  if (isOpen && (isMissing || type === 'cel')) return true;
  const [, required] = (type === 'cel' && REQUIRED_BY_RULE.exec(message)) || [];
  if (required) return isSupplied(parseFieldPath(required)) || holdsSupplied(['spec', 'managementPolicies']);
  if (holdsSupplied(path)) return true;
  if (!isBuiltIn) return false;
  if (isMissing)
    return paths.some(
      (supplied) => supplied.length === path.length && startsWith(supplied, path.slice(0, -1)),
    );
  return paths.some(([first, second]) => first !== 'metadata' || second === 'name');
}
