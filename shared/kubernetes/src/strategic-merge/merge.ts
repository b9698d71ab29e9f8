// Strategic merge patches. Unlike `kubectl patch`, this puts new list items last, so that the first container
// stays the default one, and a new variable can refer to those before it.
import {
  child,
  clone,
  describeType,
  isContainer,
  isMap,
  keysOf,
  newMap,
  setChild,
  spellingOf,
  type Mapping,
  type Value,
} from '@krm-fleet/yaml';
import { InputError } from '../input-error.ts';
import type { Resource } from '../resource.ts';
import {
  DELETE_FROM_LIST,
  PATCH,
  RETAIN_KEYS,
  SET_ORDER,
  actionOf,
  argumentOf,
  isDirective,
  isReplaceMarker,
} from './directives.ts';
import { KeyedList, identityOf, reorder } from './keyed-list.ts';
import { CONTAINER, ruleOfField, ruleOfKind, type FieldRule } from './rules.ts';

/** A patched copy, or undefined if the patch deletes the resource. Throws InputError at a fault in the patch. */
export function patchResource(resource: Resource, patch: Resource): Resource | undefined {
  return patchRoot(resource, patch, ruleOfKind(resource)) as Resource | undefined;
}

/** Like `patchResource`, for one container. */
export function patchContainer(container: Mapping, patch: Mapping): Mapping | undefined {
  return patchRoot(container, patch, CONTAINER);
}

function patchRoot(original: Mapping, patch: Mapping, rule: FieldRule): Mapping | undefined {
  return actionOf(patch) === 'delete' ? undefined : mergeMap(clone(original), patch, rule);
}

/** May change `original`. New parts of the patch are merged into nothing, which strips nulls and directives. */
function mergeMap(original: Value | undefined, patch: Mapping, rule: FieldRule): Mapping {
  const replaces = actionOf(patch) === 'replace' || rule.strategy === 'replace';
  const map = isMap(original) && !replaces ? original : newMap();
  const keys = keysOf(patch);
  for (const key of keys.filter((key) => !isDirective(key))) {
    const value = mergeField(child(map, key), patch, key, ruleOfField(rule, key));
    if (value === undefined) delete map[key];
    else setChild(map, key, value, spellingOf(patch, key));
  }
  for (const directive of keys.filter(isDirective)) applyDirective(map, patch, directive, rule);
  return map;
}

function mergeField(
  original: Value | undefined,
  parent: Mapping,
  key: string,
  rule: FieldRule,
): Value | undefined {
  const patch = parent[key];
  if (patch == null || actionOf(patch) === 'delete') return undefined;
  const expected = expectedType(original, rule);
  if (expected && expected !== describeType(patch))
    throw new InputError(`must be ${expected}, but is ${describeType(patch)}`, parent, [key]);

  if (isMap(patch)) return mergeMap(original, patch, rule);
  if (!Array.isArray(patch)) return patch;
  if (rule.strategy !== 'merge' || patch.some(isReplaceMarker)) return replacement(patch, rule);
  const items = Array.isArray(original) ? original : [];
  return rule.keys
    ? mergeByKey(items, patch, rule, rule.keys)
    : [...new Set([...items, ...replacement(patch, rule)])];
}

/** Only for fields that the table knows. A custom kind's field may well take several types. */
function expectedType(original: Value | undefined, rule: FieldRule): string | undefined {
  if (rule.strategy === 'merge') return describeType([]);
  return rule.type && isContainer(original) ? describeType(original) : undefined;
}

function mergeByKey(items: Value[], patches: Value[], rule: FieldRule, keys: string[]): Value[] {
  const list = new KeyedList(keys, items);
  const keyed = patches.map((patch, index) => {
    const identity = identityOf(patch, keys);
    if (isMap(patch) && identity != null && !isContainer(identity)) return patch;
    throw new InputError(`needs a "${keys[0]}", which says what item it is for`, patches, [index]);
  });
  // Deletions come first, so that one patch can take an item out and put a new one in.
  for (const patch of keyed) if (actionOf(patch) === 'delete') list.delete(patch);
  for (const patch of keyed)
    if (actionOf(patch) !== 'delete') list.update(patch, (item) => mergeMap(item, patch, rule));
  return list.items;
}

/** A list that takes the place of the old one. */
function replacement(patch: Value[], { type }: FieldRule): Value[] {
  return patch
    .filter((item) => !isReplaceMarker(item))
    .map((item) => {
      if (Array.isArray(item)) return replacement(item, {});
      if (!isMap(item)) return item;
      if (actionOf(item) !== 'delete') return mergeMap(undefined, item, { type });
      throw new InputError('this list is replaced as a whole, so give the items to keep', item, [PATCH]);
    });
}

function applyDirective(map: Mapping, patch: Mapping, directive: string, rule: FieldRule): void {
  if (directive === PATCH) return;
  const argument = argumentOf(patch, directive);
  const named = new Set(argument);
  if (directive === RETAIN_KEYS) {
    for (const key of keysOf(map).filter((key) => !named.has(key))) {
      if (child(patch, key) != null) throw new InputError(`is set, but not in ${RETAIN_KEYS}`, patch, [key]);
      delete map[key];
    }
    return;
  }
  const field = directive.slice(directive.indexOf('/') + 1);
  const list = child(map, field);
  if (!Array.isArray(list)) return;
  if (directive.startsWith(DELETE_FROM_LIST)) map[field] = list.filter((item) => !named.has(item));
  if (directive.startsWith(SET_ORDER)) map[field] = reorder(list, argument, ruleOfField(rule, field).keys);
}
