import type { Resource } from '@krm-fleet/kubernetes';
import type { Part } from '@krm-fleet/runtime';
import { child, isMap, keysOf, textOf, toJson, type Mapping, type Value } from '@krm-fleet/yaml';
import type { Mention } from './mentions.ts';

/** An item of a list in a resource, which a patch or a field path has found by its name or its index. */
export interface Reached {
  part: Part;
  /** Its name, or else its value. Undefined if there is no such item. */
  label: string | undefined;
  /** Those of the whole list, if it was found by index. */
  labels?: string[];
  /** A merge patch says all that there is to say of it, so it may as well make it. */
  isComplete?: boolean;
}

const labelOf = (item: Value | undefined): string =>
  (isMap(item) && textOf(item, 'name')) || toJson(item ?? null);

/** By a key that depends on the mention alone. */
export function itemsReached({ merges, paths = [] }: Mention, resource: Resource): Map<string, Reached> {
  const reached = new Map<string, Reached>();
  const merge = (patch: Mapping, target: Value | undefined, at: string): void => {
    for (const key of keysOf(patch)) {
      const [inner, list] = [patch[key], child(target, key)];
      if (isMap(inner)) merge(inner, list, `${at}/${key}`);
      if (!Array.isArray(inner)) continue;
      for (const [index, item] of inner.entries()) {
        const label = isMap(item) ? textOf(item, 'name') : undefined;
        if (!isMap(item) || !label) continue;
        const found = Array.isArray(list) ? list.find((each) => labelOf(each) === label) : undefined;
        const isComplete = isMap(found) && keysOf(found).every((field) => field in item);
        reached.set(`${at}/${key}/${index}`, {
          part: [item, 'name'],
          label: found ? label : undefined,
          isComplete,
        });
        if (found) merge(item, found, `${at}/${key}/${index}`);
      }
    }
  };
  if (merges) merge(merges, resource, '');

  for (const [number, { part, keys }] of paths.entries()) {
    let value: Value | undefined = resource;
    for (const [depth, key] of keys.entries()) {
      if (!Array.isArray(value)) value = child(value, key);
      else if (/^\d+$/.test(key)) {
        const labels = value.map(labelOf);
        reached.set(`${number}/${depth}`, { part, label: labels[Number(key)], labels });
        value = value[Number(key)];
      } else {
        value = value.find((item) => `[name=${labelOf(item)}]` === key);
        reached.set(`${number}/${depth}`, { part, label: value === undefined ? undefined : key });
      }
    }
  }
  return reached;
}

/** Whether it now misses its item. An item that was changed where it stands is still the one that is meant. */
export function hasSlipped(before: Reached, after: Reached): boolean {
  if (before.label === undefined || before.label === after.label) return false;
  if (!before.labels || !after.labels) return !before.isComplete;
  return after.labels.includes(before.label) || before.labels.includes(after.label ?? before.label);
}
