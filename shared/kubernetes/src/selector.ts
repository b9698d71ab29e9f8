import type { Inventory } from './inventory.ts';
import { meetsRequirements, parseLabelSelector } from './label-selector.ts';
import { wholeMatcher } from './patterns.ts';
import {
  DEFAULT_NAMESPACE,
  annotationsOf,
  idOf,
  labelsOf,
  type Resource,
  type ResourceId,
} from './resource.ts';

/** Every field that is given must match. */
export interface Selector {
  group?: string;
  version?: string;
  kind?: string;
  name?: string;
  namespace?: string;
  labelSelector?: string;
  annotationSelector?: string;
}

const ID_FIELDS = ['kind', 'name', 'namespace', 'group', 'version'] as const;

/** The id fields are names or anchored patterns, and match a resource's current id or an earlier one. */
export function compileSelector(selector: Selector, inventory: Inventory): (resource: Resource) => boolean {
  const tests = ID_FIELDS.flatMap((field) => {
    const wanted = selector[field];
    return wanted ? [{ field, matches: wholeMatcher(wanted) }] : [];
  });
  const labels = parseLabelSelector(selector.labelSelector ?? '');
  const annotations = parseLabelSelector(selector.annotationSelector ?? '');

  const matchesId = (id: ResourceId): boolean =>
    tests.every(({ field, matches }) => {
      const value = id[field];
      if (value !== undefined) return matches(value);
      return !inventory.kinds.isClusterScoped(id.group, id.kind) && matches(DEFAULT_NAMESPACE);
    });

  return (resource) =>
    meetsRequirements(labelsOf(resource), labels) &&
    meetsRequirements(annotationsOf(resource), annotations) &&
    (matchesId(idOf(resource)) || inventory.previousIds(resource).some(matchesId));
}
