// What kustomize makes of a keyed list. It settles one key after another by rewriting whole lists, and a key that
// is missing or repeated matches more than it should, so the result can only be had by taking the same steps.
import { InputError } from '@krm-fleet/kubernetes';
import {
  PATCH,
  actionOf,
  isMarker,
  type ListPlan,
  type Pair,
  type PatchedList,
} from '@krm-fleet/kubernetes/strategic-merge';
import { child, isMap, isValueless, keysOf, spellingOf, textOf, type Value } from '@krm-fleet/yaml';

interface Element {
  value: Value;
  pair: Pair;
  /** kustomize removes `$patch` as it reads it, and may come to an element twice. */
  isRead?: boolean;
}

/** The wanted text of each key. An empty one is met by any element that has the key. */
type Wanted = readonly (readonly [key: string, text: string])[];

export const isBlank = (value: Value): boolean =>
  value === null || (isMap(value) && keysOf(value).length === 0);

function keyText(value: Value, key: string): string | undefined {
  if (!isMap(value) || child(value, key) === undefined) return undefined;
  if (value[key] === null) return isValueless(value, key) ? '' : (spellingOf(value, key) ?? 'null');
  return textOf(value, key) ?? '';
}

export function planAsKustomize(list: PatchedList): ListPlan {
  const { items, patches = [], inNewMap, rule } = list;
  let origins = patches.map((value, index): Element => ({ value, pair: { from: [index], verbatim: true } }));
  // Only the first `$patch` can speak for the list, and only if the list is there or the map around it is new.
  const marker = patches.find((patch) => child(patch, PATCH) !== undefined);
  const action = isMarker(marker) && (items || inNewMap) ? actionOf(marker) : undefined;
  if (action === 'delete') return 'delete';
  if (action) origins = origins.filter(({ value }) => !isBlank(value) && child(value, PATCH) !== action);
  const old =
    action === 'replace'
      ? undefined
      : items?.map((value): Element => ({ value, pair: { item: value, from: [], verbatim: true } }));
  return rule?.keys
    ? new KeyedMerge(list, old, origins).run(rule.keys)
    : mergeScalars(list, [...origins, ...(old ?? [])]);
}

function mergeScalars(list: PatchedList, elements: readonly Element[]): Pair[] {
  const pairs = new Map<Value, Pair>();
  for (const { value, pair } of elements.filter(({ value }) => !isBlank(value))) {
    if (typeof value === 'object') throw mixed(list);
    pairs.set(value, { ...pairs.get(value), ...pair, from: pairs.get(value)?.from ?? pair.from });
  }
  return [...pairs.values()];
}

function mixed({ patches, container, key }: PatchedList): InputError {
  const message = `kustomize cannot merge ${key}, in which an item has the wrong type`;
  return patches ? new InputError(message, patches) : new InputError(message, container, [key]);
}

class KeyedMerge {
  private remaining: Element[];
  private merged: Element[] = [];

  /** With no list in the resource, the patch's list is merged into itself. */
  constructor(
    private readonly list: PatchedList,
    private readonly old: Element[] | undefined,
    private readonly origins: Element[],
  ) {
    this.remaining = old ?? origins;
  }

  run(allKeys: readonly string[]): Pair[] {
    const rows = completed(
      distinct(
        [...this.origins, ...this.remaining].map(({ value }) =>
          allKeys.map((key) => keyText(value, key) ?? ''),
        ),
      ),
    );
    const used = allKeys.filter((_, column) => rows.some((row) => row[column]));
    const keys = used.length > 0 ? used : allKeys;
    for (const row of rows) this.settle(keys.map((key) => [key, row[allKeys.indexOf(key)] ?? '']));
    for (const element of this.remaining) this.append(element, keys);
    return this.merged.map(({ pair }) => pair);
  }

  private settle(wanted: Wanted): void {
    const given = wanted.filter(([, text]) => text !== '');
    const isWanted = ({ value }: Element) =>
      (given.length > 0 ? given : wanted).every(([key, text]) => keyText(value, key) === text);
    const existing = this.remaining.find(isWanted);
    const origin = this.old ? this.origins.find(isWanted) : existing;
    const action = origin && !origin.isRead ? actionOf(origin.value) : 'merge';
    if (origin) origin.isRead = true;
    if (origin && action === 'delete') origin.pair.verbatim = false;
    // What replaces an element is overwritten by that element again, in `append`.
    const result = action === 'replace' ? origin : (existing ?? origin);
    if (!result || action === 'delete') {
      this.remaining = this.set(this.remaining, wanted, undefined);
      return;
    }
    result.pair.verbatim = false;
    if (origin) result.pair.from = origin.pair.from;
    this.merged = this.set(this.merged, wanted, result);
  }

  private append(element: Element, keys: readonly string[]): void {
    const texts = keys.flatMap((key) => keyText(element.value, key) ?? []);
    if (!isMap(element.value) && element.value !== null) throw mixed(this.list);
    if (texts.length === 0) {
      this.merged = element.value === null ? [] : [element];
      return;
    }
    // The texts close up over a missing key.
    const wanted = texts.map((text, column): [string, string] => [keys[column] ?? '', text]);
    if (texts.length < keys.length) this.merged.push(element);
    if (keys.length > 1) this.merged = this.set(this.merged, wanted, undefined);
    this.merged = this.set(this.merged, wanted, element);
  }

  /** Puts `element` in the place of every match, or else last. */
  private set(elements: readonly Element[], wanted: Wanted, element: Element | undefined): Element[] {
    const result: Element[] = [];
    let isFound = false;
    for (const other of elements) {
      const { value } = other;
      if (isBlank(value)) continue;
      if (!isMap(value) && !wanted[0]?.[1]) throw mixed(this.list);
      const matches = wanted.every(([key, text]) =>
        text === '' ? keyText(value, key) !== undefined : keyText(value, key) === text,
      );
      isFound ||= matches;
      if (!matches) result.push(other);
      else if (element) result.push(element);
    }
    return element && !isFound ? [...result, element] : result;
  }
}

function distinct(rows: string[][]): string[][] {
  return [...new Map(rows.map((row) => [JSON.stringify(row), row])).values()];
}

/** Rows that agree in one key, and contradict each other in none, fill each other's gaps. */
function completed(rows: string[][]): string[][] {
  if (rows.every((row) => row.length === 1)) return rows;
  for (const [i, first] of rows.entries()) {
    for (const [j, second] of rows.entries()) {
      const agree = first.some((text, column) => text === second[column]);
      if (agree && first.every((text, column) => !text || !second[column] || text === second[column]))
        rows[i] = rows[j] = first.map((text, column) => text || (second[column] ?? ''));
    }
  }
  return rows;
}
