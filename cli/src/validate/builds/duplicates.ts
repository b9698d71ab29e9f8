import { describeResource, idOf } from '@krm-fleet/kubernetes';
import type { Item } from '@krm-fleet/runtime';
import type { Observation } from './observation.ts';
import type { Build } from './references.ts';

/** kustomize lets two versions of a kind share a name, and Flux's variables may give two resources one. */
export function duplicatesIn({ items, resources, namespace: fallback }: Build): Observation[] {
  const seen = new Map<string, Item>();
  return items.flatMap((item, index) => {
    const { group, kind, name, namespace = fallback } = idOf(item.value);
    const key = JSON.stringify([group, kind, name, resources.isClusterScoped(item.value) ? '' : namespace]);
    const first = seen.get(key);
    if (!first) seen.set(key, item);
    if (!first || name === '') return [];
    const other = `the other one is from ${first.origin?.file ?? 'a generator'}`;
    const message = `the build has ${describeResource(item.value)} twice, and a cluster holds one: ${other}; rename or remove one`;
    return {
      index,
      path: ['metadata', 'name'],
      severity: 'error',
      code: 'duplicate-resource',
      message,
    } as const;
  });
}
