import {
  Selections,
  matchLabelsOf,
  requirementsOf,
  type LabelSelector,
  type Labelled,
  type Workload,
} from '@krm-fleet/kubernetes';
import { valueAt, type Context } from '@krm-fleet/sdk';
import { pathTo, setChild } from '@krm-fleet/yaml';
import type { Entries } from './relabelling.ts';

/** What a selector would select if it had these labels. */
export function selectedWith(
  selector: LabelSelector,
  entries: Entries,
  selections: Selections,
): readonly Labelled[] {
  const kept = requirementsOf(selector).filter(
    ({ key, operator }) => operator !== 'in' || entries.every(([name]) => name !== key),
  );
  const added = entries.map(([key, value]) => ({ key, operator: 'in' as const, values: [value] }));
  return selections.select(selector, [...kept, ...added]);
}

export function withhold({ resource, value }: LabelSelector, labels: Entries, { resources }: Context): void {
  const item = resources.itemOf(resource);
  item.withheldLabels = [...(item.withheldLabels ?? []), { path: pathTo(resource, value) ?? [], labels }];
}

/**
 * A selector's pods may come from another base, which gives them the same labels. Once they are in the set,
 * the selector takes the labels that were withheld from it. A build calls this when it has gathered everything.
 */
export function restoreWithheldLabels({ resources, because }: Context, workloads: readonly Workload[]): void {
  if (!resources.items.some(({ withheldLabels }) => withheldLabels?.length)) return;
  const selections = new Selections(resources, workloads);
  for (const resource of resources.editable) {
    const item = resources.itemOf(resource);
    const { withheldLabels } = item;
    if (!withheldLabels?.length) continue;
    for (const selector of selections.selectorsOf(resource)) {
      const own = withheldLabels.filter(({ path }) => valueAt(resource, path) === selector.value);
      const entries = [...new Map(own.flatMap(({ labels }) => labels))];
      const labels = matchLabelsOf(selector);
      if (!labels || own.length === 0 || selectedWith(selector, entries, selections).length === 0) continue;
      for (const [key, value] of entries) {
        setChild(labels, key, value);
        because(labels, key, 'the labels of its pods');
      }
      item.withheldLabels = item.withheldLabels?.filter((entry) => !own.includes(entry)) ?? [];
    }
  }
}
