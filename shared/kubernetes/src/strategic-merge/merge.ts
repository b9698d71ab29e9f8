// The strategic merge. It edits in place, so that comments and key order survive, and never changes the patch.
import {
  child,
  copyChild,
  isContainer,
  isMap,
  keysOf,
  newMap,
  setChild,
  type Key,
  type Mapping,
  type Value,
} from '@krm-fleet/yaml';
import { InputError } from '../input-error.ts';
import { moveChild, removeChild } from '../json-patch/index.ts';
import { isResource } from '../resource.ts';
import type { Merge, MergeDialect, MergeOptions, Pair, PatchedField, PatchedList } from './dialect.ts';
import { DELETE_FROM_LIST, PATCH, RETAIN_KEYS, SET_ORDER, actionOf, argumentOf } from './directives.ts';
import { reorder } from './order.ts';
import type { MergeRule } from './rules.ts';

/** Whether the patch may not change a field. */
type IsFixed = (map: Mapping, key: string) => boolean;

export class Merger {
  private readonly path: Key[] = [];
  private readonly merge: Merge;

  constructor(
    resource: Mapping,
    private readonly dialect: MergeDialect,
    options: MergeOptions = {},
    private readonly isFixed: IsFixed = () => false,
  ) {
    this.merge = { ...options, resource, path: this.path };
  }

  /** Gives false if the patch deletes the resource. */
  run(patch: Mapping, rule: MergeRule | undefined): boolean {
    if (actionOf(patch) === 'delete') return false;
    if (!this.dialect.ignoresPatch?.(patch, this.merge))
      this.mergeMap(this.merge.resource, patch, rule, false);
    return true;
  }

  /** New parts of the patch are merged into an empty map, which strips their nulls and directives. */
  private mergeMap(map: Mapping, patch: Mapping | undefined, given: MergeRule | undefined, isNew: boolean) {
    const { dialect } = this;
    const rule = given ?? this.ruleOfEmbedded(map) ?? this.ruleOfEmbedded(patch);
    const replaces = isNew || actionOf(patch) === 'replace' || rule?.strategy === 'replace';
    if (replaces || dialect.tidy) {
      for (const key of keysOf(map)) {
        if (child(patch, key) !== undefined) continue;
        if (!replaces) this.walk(map, key, rule?.field(key));
        else if (!this.isFixed(map, key) && !this.isMetadata(map, key)) delete map[key];
      }
    }
    if (!patch) return;
    const directives: string[] = [];
    for (const key of keysOf(patch)) {
      if (dialect.isDirective(key)) directives.push(key);
      else if (!this.isFixed(map, key)) {
        const original = replaces ? undefined : child(map, key);
        this.mergeField({ map, patch, key, original, rule: rule?.field(key) }, replaces);
      }
    }
    for (const directive of directives) this.applyDirective(map, patch, directive, rule);
  }

  private ruleOfEmbedded(map: Mapping | undefined): MergeRule | undefined {
    return isResource(map) ? this.dialect.ruleOfEmbedded(map, this.merge.schema) : undefined;
  }

  /** It holds the name, so it is emptied and never removed. */
  private isMetadata(map: Mapping, key: string): boolean {
    return (
      key === 'metadata' &&
      map === this.merge.resource &&
      isMap(map.metadata) &&
      this.isFixed(map, 'apiVersion')
    );
  }

  /** For a field that the patch does not name. */
  private walk(map: Mapping, key: string, rule: MergeRule | undefined): void {
    const value = map[key];
    if (!isContainer(value)) return this.dialect.tidy?.(map, key);
    this.path.push(key);
    if (isMap(value)) this.mergeMap(value, undefined, rule, false);
    else this.mergeList({ container: map, key, items: value, patches: undefined, rule, inNewMap: false });
    this.path.pop();
  }

  private mergeField(field: PatchedField, inNewMap: boolean): void {
    const { map, patch, key, original, rule } = field;
    if (this.dialect.intercept(field, this.merge)) {
      if (inNewMap && isContainer(map[key])) removeChild(map, key);
      else if (this.dialect.tidy && map[key] === original) this.walk(map, key, rule);
      return;
    }
    const value = patch[key];
    const deletes = value == null || actionOf(value) === 'delete';
    const isMetadata = this.isMetadata(map, key);
    if (deletes && !isMetadata) return removeChild(map, key);

    if (!isContainer(value) && !isMetadata) this.dialect.setScalar(field, this.merge);
    else {
      this.path.push(key);
      if (Array.isArray(value)) {
        const items = Array.isArray(original) ? original : undefined;
        this.mergeList({ container: map, key, items, patches: value, rule, inNewMap });
      } else {
        const inner = refillableAt(map, key);
        this.mergeMap(inner, isMap(value) && !deletes ? value : undefined, rule, deletes || !isMap(original));
      }
      this.path.pop();
    }
    if (map[key] !== undefined && (!isContainer(value) || map[key] !== original))
      this.merge.observer?.wrote?.(map, key, patch, key);
  }

  private mergeList(list: PatchedList): void {
    const { container, key, patches = [] } = list;
    const plan = this.dialect.planList(list, this.merge);
    if (plan === undefined) return;
    if (plan === 'delete') return removeChild(container, key);
    const existing = child(container, key);
    const result = Array.isArray(existing) ? existing : [];
    if (result !== existing) setChild(container, key, result);
    result.length = 0;
    for (const [index, pair] of plan.entries()) {
      this.path.push(index);
      this.mergeItem(result, index, pair, list);
      this.path.pop();
      const [from] = pair.from;
      if (from !== undefined && pair.item === undefined)
        this.merge.observer?.wrote?.(result, index, patches, from);
    }
  }

  private mergeItem(result: Value[], index: number, pair: Pair, { patches = [], rule }: PatchedList): void {
    if (pair.item !== undefined) result[index] = pair.item;
    const itemRule = rule && { field: (name: string) => rule.field(name) };
    if (pair.from.length === 0 && isMap(pair.item) && !pair.verbatim && this.dialect.tidy)
      this.mergeMap(pair.item, undefined, itemRule, false);
    for (const from of pair.from) {
      const patch = patches[from];
      const original = result[index];
      if (pair.verbatim || !isContainer(patch)) copyChild(result, index, patches, from);
      else if (isMap(patch)) {
        const item = isMap(original) ? original : newMap();
        result[index] = item;
        this.mergeMap(item, patch, itemRule, item !== original);
      } else {
        const inner = { items: undefined, patches: patch, rule: undefined, inNewMap: true };
        this.mergeList({ container: result, key: index, ...inner });
      }
    }
  }

  private applyDirective(map: Mapping, patch: Mapping, directive: string, rule: MergeRule | undefined): void {
    if (directive === PATCH) return;
    const argument = argumentOf(patch, directive);
    const named = new Set(argument);
    if (directive === RETAIN_KEYS) {
      for (const key of keysOf(map).filter((key) => !named.has(key))) {
        if (this.isFixed(map, key) || this.isMetadata(map, key)) continue;
        if (child(patch, key) != null)
          throw new InputError(`is set, but not in ${RETAIN_KEYS}`, patch, [key]);
        delete map[key];
      }
      return;
    }
    const field = directive.slice(directive.indexOf('/') + 1);
    const list = child(map, field);
    if (!Array.isArray(list)) return;
    if (directive.startsWith(DELETE_FROM_LIST))
      keepItems(
        list,
        [...list.keys()].filter((at) => !named.has(list[at] ?? null)),
      );
    if (directive.startsWith(SET_ORDER)) keepItems(list, reorder(list, argument, rule?.field(field)?.keys));
  }
}

/** Leaves the items at `indexes`, in that order. A scalar takes its spelling with it. */
function keepItems(list: Value[], indexes: readonly number[]): void {
  const kept: Value[] = [];
  indexes.forEach((from, to) => moveChild(kept, to, list, from));
  list.length = 0;
  for (const index of kept.keys()) moveChild(list, index, kept, index);
}

/** A map that is replaced is refilled, so that what stays keeps its comments. */
function refillableAt(map: Mapping, key: string): Mapping {
  const existing = child(map, key);
  if (isMap(existing)) return existing;
  const empty = newMap();
  setChild(map, key, empty);
  return empty;
}
