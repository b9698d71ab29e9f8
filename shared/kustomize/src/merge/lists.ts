// Both of build's dialects plan a list in kustomize's way and in ours. Where the plans give the same items, or
// differ harmlessly, both take kustomize's.
import { InputError } from '@krm-fleet/kubernetes';
import {
  DEFAULT_MERGE,
  PATCH,
  holdsDirective,
  identityOf,
  isMarker,
  isUnique,
  keyOf,
  type ListPlan,
  type Merge,
  type Pair,
  type PatchedList,
} from '@krm-fleet/kubernetes/strategic-merge';
import { child, equal, isMap, keysOf, type Value } from '@krm-fleet/yaml';
import { isBlank, planAsKustomize } from './keyed-list.ts';
import { whyUnkeyed } from './schema.ts';

const PRINTS_DIRECTIVE = 'kustomize prints a directive of the patch as data, and does not carry it out';

export function planBuildList(list: PatchedList, merge: Merge): ListPlan {
  if (isLeftAlone(list, merge)) return undefined;
  if (isOrdinary(list, merge)) return ourPlan(list, merge);
  const theirs = attempt(() => theirPlan(list, merge));
  return theirs instanceof InputError || faultOf(list, merge, theirs) ? ourPlan(list, merge) : theirs;
}

export function planKustomizeList(list: PatchedList, merge: Merge): ListPlan {
  if (isLeftAlone(list, merge)) return undefined;
  if (isOrdinary(list, merge)) return ourPlan(list, merge);
  const theirs = attempt(() => theirPlan(list, merge));
  const reason = theirs instanceof InputError ? theirs.message : faultOf(list, merge, theirs);
  if (reason) merge.observer?.fault?.(reason, list.container, list.key);
  if (theirs instanceof InputError) throw theirs;
  return theirs;
}

function attempt(plan: () => ListPlan): ListPlan | InputError {
  try {
    return plan();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function isKeyed({ rule }: PatchedList, { schema }: Merge): boolean {
  return rule?.strategy === 'merge' && whyUnkeyed(rule, schema) === undefined;
}

function isLeftAlone(list: PatchedList, merge: Merge): boolean {
  return !list.patches && !isKeyed(list, merge);
}

/** Most lists give kustomize no chance to go wrong, and need not take its quadratic steps. */
function isOrdinary(list: PatchedList, merge: Merge): boolean {
  const { items = [], patches = [], rule, key } = list;
  const keys = rule?.keys;
  if (!keys || !isKeyed(list, merge)) return false;
  const byKey = (values: readonly Value[]) =>
    new Map(values.map((value) => [identityOf(value, keys), value]));
  const [old, patched] = [byKey(items), byKey(patches)];
  const isPlain = (value: Value) =>
    isMap(value) &&
    Boolean(identityOf(value, keys)) &&
    keys.every((name) => value[name] !== null && value[name] !== '');
  const fits = (patch: Value): boolean => {
    const item = old.get(identityOf(patch, keys));
    const action = child(patch, PATCH);
    if (
      action !== undefined &&
      (action !== 'delete' || keys.some((name) => child(patch, name) === undefined))
    )
      return false;
    return !item || keys.every((name) => equal(child(item, name), child(patch, name)));
  };
  if (old.size < items.length || patched.size < patches.length) return false;
  if (!items.every(isPlain) || !patches.every(isPlain) || !patches.every(fits)) return false;
  if (patches.length === 0 || (key !== 'env' && key !== 'initContainers')) return true;
  const plan = ourPlan(list, merge);
  return Array.isArray(plan) && isPatchFirst(plan);
}

function isPatchFirst(plan: readonly Pair[]): boolean {
  const ranks = plan.map(({ from: [index = Infinity] }) => index);
  return ranks.every((rank, place) => rank >= (ranks[place - 1] ?? 0));
}

function theirPlan(list: PatchedList, merge: Merge): ListPlan {
  if (isKeyed(list, merge)) return planAsKustomize(list);
  return list.patches?.map((_, index) => ({ from: [index], verbatim: true }));
}

function ourPlan(list: PatchedList, merge: Merge): ListPlan {
  const items = list.items && isKeyed(list, merge) ? folded(list.items, list.rule?.keys) : list.items;
  return DEFAULT_MERGE.planList({ ...list, items, patches: list.patches ?? [] }, merge);
}

/** Drops empty items, and lets a repeat take the place of the first, where nothing is lost by that. */
function folded(all: readonly Value[], keys: readonly string[] = []): Value[] {
  const items = all.filter((item) => !isBlank(item));
  const ids = items.map((item) =>
    identityOf(item, keys) ? JSON.stringify(keys.map((key) => keyOf(item, key))) : undefined,
  );
  if (keys.length === 0 || new Set(ids).size === ids.length) return items;
  const used = new Set(
    items.flatMap((item) =>
      [...(keyOf(item, 'value') ?? '').matchAll(/\$\(([^)]*)\)/g)].map(([, name]) => name),
    ),
  );
  const result = new Map<string | number, Value>();
  for (const [index, item] of items.entries()) {
    const id = ids[index] ?? index;
    const earlier = result.get(id);
    const isIndependent = !used.has(keyOf(item, 'name')) && !keyOf(item, 'value')?.includes('$(');
    const folds = earlier === undefined || equal(earlier, item) || (isUnique(keys) && isIndependent);
    result.set(folds ? id : index, item);
  }
  return [...result.values()];
}

function faultOf(list: PatchedList, merge: Merge, theirs: ListPlan): string | undefined {
  const { items = [], patches = [], rule, key } = list;
  if (!isKeyed(list, merge)) {
    if (holdsDirective(patches)) return PRINTS_DIRECTIVE;
    const why = rule?.strategy === 'merge' ? whyUnkeyed(rule, merge.schema) : undefined;
    return why && !items.every((item) => patches.some((patch) => repeats(patch, item, rule?.keys)))
      ? why
      : undefined;
  }
  const mergeKey = rule?.keys?.[0];
  const keyless = `kustomize drops other items of the list when one has no "${mergeKey}"`;
  const ours = attempt(() => ourPlan(list, merge));
  if (ours instanceof InputError) return keyless;
  if (!Array.isArray(theirs)) return theirs === ours ? undefined : PRINTS_DIRECTIVE;
  const printsDirective = theirs.some(
    ({ from, verbatim }) => verbatim && from.some((index) => holdsDirective(patches[index])),
  );
  if (printsDirective || !Array.isArray(ours)) return PRINTS_DIRECTIVE;

  const patchesOf = ({ from }: Pair) => from.map((index) => patches[index]);
  const same = (a: Pair, b: Pair | undefined): boolean =>
    b !== undefined &&
    equal(a.item, b.item) &&
    a.from.length > 0 === b.from.length > 0 &&
    patchesOf(a).every((patch) => patchesOf(b).every((other) => equal(patch, other)));
  if (theirs.length === ours.length && ours.every((pair, index) => same(pair, theirs[index])))
    return undefined;

  if (theirs.length === ours.length && ours.every((pair) => theirs.some((other) => same(pair, other)))) {
    if (key === 'env')
      return 'kustomize moves a variable ahead of one that it refers to, so the reference is not expanded';
    if (key === 'initContainers')
      return 'kustomize moves a patched init container ahead of those that ran before it';
  }
  if (patches.some(isMarker) && theirs.length < ours.length)
    return 'kustomize loses items of a list that has a "$patch" item';
  if ([...items, ...patches].some((item) => !isMarker(item) && !identityOf(item, rule?.keys))) return keyless;
  if (patches.some((patch) => child(patch, PATCH) === 'replace' && !isMarker(patch)))
    return 'kustomize ignores "$patch: replace" in an item of a list';
  const secondKey = rule?.keys?.[1];
  const states = new Set([...items, ...patches].map((item) => child(item, secondKey ?? '') == null));
  if (secondKey !== undefined && states.size > 1)
    return `kustomize ignores or loses an item when only some items state "${secondKey}"`;
  return `kustomize keeps only one of the items that have the same "${mergeKey}"`;
}

/** Whether the patch's item sets everything that the old one had. */
function repeats(patch: Value | undefined, item: Value | undefined, keys?: readonly string[]): boolean {
  if (keys && identityOf(patch, keys) !== identityOf(item, keys)) return false;
  if (isMap(item))
    return keysOf(item).every(
      (key) =>
        child(patch, key) !== undefined &&
        (typeof item[key] !== 'object' || repeats(child(patch, key), item[key])),
    );
  if (Array.isArray(item))
    return Array.isArray(patch) && item.every((inner) => patch.some((other) => equal(other, inner)));
  return item === null || patch === item;
}
