import {
  DEFAULT_NAMESPACE,
  groupOf,
  isLocalConfig,
  nameOf,
  namespaceOf,
  type Resource,
  type Selector,
} from '@krm-fleet/kubernetes';
import type { Context } from '@krm-fleet/runtime';
import type { Path } from '@krm-fleet/yaml';

const namespaceIn = (resource: Resource): string => namespaceOf(resource) ?? DEFAULT_NAMESPACE;

/** Fails the run for a reference that a move has parted from its target, unless there is one like it over there. */
export function refusingStranded(context: Context, assumeExisting: readonly Selector[] = []) {
  const { resources, workspace, report } = context;
  return (message: string, referrer: Resource, path: Path, target: Resource): void => {
    // Local config is never applied, so it only stands for something that is made elsewhere.
    if (isLocalConfig(target) || assumeExisting.some((selector) => resources.matcher(selector)(target)))
      return;
    const standsIn = (other: Resource): boolean =>
      other.kind === target.kind &&
      groupOf(other) === groupOf(target) &&
      nameOf(other) === nameOf(target) &&
      namespaceIn(other) === namespaceIn(referrer) &&
      !workspace.environments?.areApart(referrer, other);
    context.checkLast(() => {
      if (
        !resources.has(referrer) ||
        resources.named(nameOf(target), ({ value }) => standsIn(value)).length > 0
      )
        return;
      const advice = `if "${namespaceIn(referrer)}" has one of its own, add {kind: ${target.kind}, name: ${nameOf(target)}} to assumeExisting`;
      report.error(`${message}; ${advice}`, referrer, path, { code: 'dangling-reference' });
    });
  };
}
