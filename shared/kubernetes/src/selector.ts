import type { KnownResources } from './history.ts';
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

export const ID_FIELDS = ['name', 'namespace', 'kind', 'group', 'version'] as const;
export type IdField = (typeof ID_FIELDS)[number];

/** Says whether a dot in one field of a selector stands for any character. */
export type DotRule = (field: IdField, text: string) => boolean;

/** What a selector is for, since tools read each kind in a way of its own. */
export type SelectorUse =
  'target' | 'exclusion' | 'replacement source' | 'replacement target' | 'replacement reject';

/** The id fields are names or anchored patterns, and match a resource's current id or an earlier one. */
export function compileSelector(
  selector: Selector,
  resources: KnownResources,
  hasWildDots: DotRule,
  _use?: SelectorUse,
): (resource: Resource) => boolean {
  const tests = ID_FIELDS.flatMap((field) => {
    const wanted = selector[field];
    return wanted ? [{ field, matches: wholeMatcher(wanted, hasWildDots(field, wanted)) }] : [];
  });
  const labels = parseLabelSelector(selector.labelSelector ?? '');
  const annotations = parseLabelSelector(selector.annotationSelector ?? '');

  const matchesId = (id: ResourceId): boolean =>
    tests.every(({ field, matches }) => {
      const value = id[field];
      if (value !== undefined) return matches(value);
      return !resources.kinds.isClusterScoped(id.group, id.kind) && matches(DEFAULT_NAMESPACE);
    });

  return (resource) =>
    meetsRequirements(labelsOf(resource), labels) &&
    meetsRequirements(annotationsOf(resource), annotations) &&
    (matchesId(idOf(resource)) || resources.historyOf(resource).previousIds.some(matchesId));
}
