import { InputError, POD_HOLDERS, isText, podTemplatesOf, type Resource } from '@krm-fleet/kubernetes';
import { patchContainer } from '@krm-fleet/kubernetes/strategic-merge';
import { isMap, type Mapping, type Value } from '@krm-fleet/yaml';

/** Patches every container, or with a `name` those of that name. Init containers are left alone. */
export function applyContainerPatch(resources: readonly Resource[], patch: Mapping): void {
  const name = isText(patch.name) ? patch.name : undefined;
  let found = false;
  for (const { spec } of resources.flatMap((resource) => podTemplatesOf(resource, POD_HOLDERS))) {
    if (!isMap(spec) || !Array.isArray(spec.containers)) continue;
    spec.containers = spec.containers.flatMap((container): Value => {
      if (!isMap(container) || (name && container.name !== name)) return [container];
      found = true;
      return patchContainer(container, patch) ?? [];
    });
  }
  if (name && !found)
    throw new InputError(`the patch has no target: no container is named "${name}"`, patch, ['name']);
}
