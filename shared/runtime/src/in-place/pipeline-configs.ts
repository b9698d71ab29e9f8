import { isKind, isLocalConfig, isText, ownerOf, stampsOf, type Resource } from '@krm-fleet/kubernetes';
import {
  addTo,
  child,
  childKeys,
  isContainer,
  isMap,
  valueAt,
  type Mapping,
  type Value,
} from '@krm-fleet/yaml';
import { dirname, join } from 'pathe';
import type { Item } from '../item.ts';
import type { ResourceSet } from '../resource-set.ts';
import { fileOf } from './files.ts';

function stepsOf(kptfile: Resource): Mapping[] {
  return ['mutators', 'validators'].flatMap((key) => {
    const steps = valueAt(kptfile, ['pipeline', key]);
    return Array.isArray(steps) ? steps.filter(isMap) : [];
  });
}

function fileNamesIn(value: Value | undefined): string[] {
  if (isContainer(value)) return childKeys(value).flatMap((key) => fileNamesIn(child(value, key)));
  return isText(value) && /\.(?:ya?ml|json)$/i.test(value) ? [value] : [];
}

/**
 * Marks the resources that the next render needs as they are: each config that a Kptfile names, the
 * local config that those name in turn, such as patches, and whatever has generated resources.
 * Returns the configs of the Kptfiles' steps, the inline ones too.
 */
export function markPipelineConfigs(resources: ResourceSet): Mapping[] {
  const { items } = resources;
  let byFile: Map<string, Item[]> | undefined;
  const inFile = (name: string, beside: Item): Item[] =>
    (byFile ??= groupByFile(items)).get(join(dirname(fileOf(beside)), name)) ?? [];

  const configs: Mapping[] = [];
  const marked = new Set<Item>();
  for (const kptfile of items.filter(({ value }) => isKind(value, 'kpt.dev', 'Kptfile'))) {
    for (const { configPath, configMap } of stepsOf(kptfile.value)) {
      if (isMap(configMap)) configs.push({ kind: 'ConfigMap', data: configMap });
      for (const item of isText(configPath) ? inFile(configPath, kptfile) : []) {
        configs.push(item.value);
        marked.add(item);
        for (const name of fileNamesIn(item.value))
          for (const helper of [...inFile(name, item), ...inFile(name, kptfile)])
            if (isLocalConfig(helper.value)) marked.add(helper);
      }
    }
  }
  // A step's `selectors` may keep the Kptfile out of its input.
  const owners = new Set(resources.all.flatMap((resource) => ownerOf(resource) ?? []));
  for (const item of owners.size > 0 ? items : [])
    if (isLocalConfig(item.value) && stampsOf(item.value).some((stamp) => owners.has(stamp)))
      marked.add(item);

  for (const { value } of marked) resources.markAsConfig(value);
  return configs;
}

function groupByFile(items: readonly Item[]): Map<string, Item[]> {
  const byFile = new Map<string, Item[]>();
  for (const item of items) addTo(byFile, fileOf(item), item);
  return byFile;
}
