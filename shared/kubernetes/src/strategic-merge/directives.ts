import { child, isMap, keysOf, type Mapping, type Value } from '@krm-fleet/yaml';
import { InputError } from '../input-error.ts';
import { isResource } from '../resource.ts';

export const PATCH = '$patch';
export const RETAIN_KEYS = '$retainKeys';
/** These two are followed by the name of a list beside them. */
export const DELETE_FROM_LIST = '$deleteFromPrimitiveList/';
export const SET_ORDER = '$setElementOrder/';

const ACTIONS = ['merge', 'replace', 'delete'] as const;

export function isDirective(key: string): boolean {
  return (
    key === PATCH || key === RETAIN_KEYS || key.startsWith(DELETE_FROM_LIST) || key.startsWith(SET_ORDER)
  );
}

/** What `$patch` asks for. */
export function actionOf(patch: Value | undefined): (typeof ACTIONS)[number] {
  const asked = child(patch, PATCH) ?? 'merge';
  const action = ACTIONS.find((known) => known === asked);
  if (!action) throw new InputError(`must be one of ${ACTIONS.join(', ')}`, patch as Mapping, [PATCH]);
  return action;
}

/** `- $patch: replace` is no item: it speaks for the list that it is in. */
export function isMarker(item: Value | undefined): item is Mapping {
  return isMap(item) && item[PATCH] !== undefined && keysOf(item).length === 1;
}

/** The directives of a resource within a value are that value's data, as in a list of patches for Flux. */
export function holdsDirective(value: Value | undefined): boolean {
  if (Array.isArray(value)) return value.some(holdsDirective);
  if (!isMap(value) || isResource(value)) return false;
  return keysOf(value).some((key) => isDirective(key) || holdsDirective(value[key]));
}

/** The list that a directive takes. */
export function argumentOf(patch: Mapping, directive: string): Value[] {
  const list = patch[directive];
  if (!Array.isArray(list)) throw new InputError('must be a list', patch, [directive]);
  return list;
}
