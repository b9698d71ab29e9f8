import { idOf, isText, namespaceOf } from '@krm-fleet/kubernetes';
import { child, childKeys, isContainer, type Key, type Mapping, type Value } from '@krm-fleet/yaml';
import type { ResourceSet } from '../resource-set.ts';
import { settingsOf } from './settings.ts';

const SELECTORS = new Set<Key>(['source', 'sources', 'objref', 'select', 'selector', 'target']);

function namedIn(value: Value | undefined, isSelector: boolean): { name: string; namespace: string }[] {
  if (!isContainer(value)) return [];
  const [name, namespace] = [child(value, 'name'), child(value, 'namespace')];
  if (isSelector && isText(name) && isText(namespace)) return [{ name, namespace }];
  return childKeys(value).flatMap((key) => namedIn(child(value, key), isSelector || SELECTORS.has(key)));
}

/** A selector that gives a name and a namespace still finds its resource after an earlier run has moved it. */
export function recallNamespaces(resources: ResourceSet, configs: readonly Mapping[]): void {
  const destinations = settingsOf(configs, ['namespace']);
  if (destinations.length === 0) return;
  for (const former of configs.flatMap((config) => namedIn(config, false))) {
    const namesakes = resources.named(former.name, () => true);
    if (namesakes.some((resource) => namespaceOf(resource) === former.namespace)) continue;
    for (const resource of namesakes.filter((moved) => destinations.includes(namespaceOf(moved) ?? ''))) {
      const item = resources.itemOf(resource);
      item.previousIds = [{ ...idOf(resource), ...former }, ...item.previousIds];
      item.repairedIds++;
    }
  }
}
