import { InputError, isText, podTemplatesOf, type Resource } from '@krm-fleet/kubernetes';
import { patchContainer } from '@krm-fleet/kubernetes/strategic-merge';
import { isMap, type Mapping, type Value } from '@krm-fleet/yaml';

/** Patches every container, or with a `name` those of that name. Init containers are left alone. */
export function applyContainerPatch(resources: readonly Resource[], patch: Mapping): void {
  const { name } = patch;
  const isTarget = (container: Value): container is Mapping =>
    isMap(container) && (name === undefined || container.name === name);

  let found = false;
  for (const { spec } of resources.flatMap((resource) => podTemplatesOf(resource))) {
    if (!isMap(spec) || !Array.isArray(spec.containers)) continue;
    found ||= spec.containers.some(isTarget);
    spec.containers = spec.containers
      .map((container) => (isTarget(container) ? patchContainer(container, patch) : container))
      .filter((container) => container !== undefined);
  }
  if (isText(name) && !found)
    throw new InputError(`the patch has no target: no container is named "${name}"`, patch, ['name']);
}
