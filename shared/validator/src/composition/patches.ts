import { parseFieldPath, sidesOf, type Side } from '@krm-fleet/crossplane/render';
import { InputError } from '@krm-fleet/kubernetes';
import type { Path } from '@krm-fleet/yaml';
import type { Cursor } from '../cursor.ts';
import { ANY, misfit, scalarType, typeAt, type FieldType } from './field-types.ts';
import { transformedTypes } from './transforms.ts';

/** What a patch reads or writes. Its type is ANY if no schema is known. */
export interface Party {
  kind: string;
  type: FieldType;
}

export const UNKNOWN: Party = { kind: '', type: ANY };

export function sidesOfPatch(patch: Cursor, inTemplate: boolean): [Side, Side] | undefined {
  return sidesOf(patch.at('type').text || 'FromCompositeFieldPath', inTemplate);
}

export function targetOf(patch: Cursor): Cursor {
  return patch.filled('toFieldPath') ?? patch.at('fromFieldPath');
}

/** Undefined if there is none, or if it is malformed, which is reported. */
export function pathIn(field: Cursor): Path | undefined {
  try {
    return field.text === '' ? undefined : parseFieldPath(field.text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    field.invalid(error.message);
    return undefined;
  }
}

/** Reports a path that the party's schema does not have. */
export function checkPath(field: Cursor, { kind, type }: Party, hasWildcards = false): FieldType {
  const path = pathIn(field);
  const found = path ? typeAt(type, path, hasWildcards) : ANY;
  if (typeof found !== 'string') return found;
  field.invalid(`in ${kind}, ${found}`);
  return ANY;
}

/** Whether the patch writes to a field that the resource's schema does not have. */
export function missesTarget(patch: Cursor, resource: Party): boolean {
  const path = sidesOfPatch(patch, true)?.[1] === 'resource' && pathIn(targetOf(patch));
  return !!path && typeof typeAt(resource.type, path, true) === 'string';
}

export function checkPatch(patch: Cursor, composite: Party, resource?: Party): void {
  const sides = sidesOfPatch(patch, resource !== undefined);
  if (!sides) return;
  const parties = { composite, resource: resource ?? UNKNOWN, environment: UNKNOWN };
  const [from, to] = [parties[sides[0]], parties[sides[1]]];
  const isCombine = patch.at('type').text.startsWith('Combine');
  for (const variable of isCombine ? patch.at('combine').at('variables').items : [])
    checkPath(variable.at('fromFieldPath'), from);
  const source = isCombine ? scalarType('string') : checkPath(patch.at('fromFieldPath'), from);
  const target = checkPath(targetOf(patch), to, !isCombine);
  const reason = transformedTypes(patch, source)
    .map((type) => misfit(type, target))
    .find(Boolean);
  if (reason) targetOf(patch).invalid(`in ${to.kind}, this field ${reason}`);
}
