import {
  DEFAULT_NAMESPACE,
  ID_FIELDS,
  annotationsOf,
  compileSelector,
  idOf,
  labelsOf,
  meetsRequirements,
  parseLabelSelector,
  wholeMatcher,
  type IdField,
  type Resource,
  type ResourceId,
} from '@krm-fleet/kubernetes';
import type { Dialect } from '@krm-fleet/runtime';
import { effectiveNamespace } from './scope.ts';

/** Working trees rely on each of these readings, so both of the dialects of `build` have them. */
export const compileAsKustomize: Dialect['compileSelector'] = (selector, resources, hasWildDots, use) => {
  if (use === 'exclusion') return compileSelector(selector, resources, hasWildDots);
  const tests = ID_FIELDS.flatMap((field) => {
    const wanted = selector[field];
    return wanted ? [{ field, matches: wholeMatcher(wanted, hasWildDots(field, wanted)) }] : [];
  });
  const labels = parseLabelSelector(selector.labelSelector ?? '');
  const annotations = parseLabelSelector(selector.annotationSelector ?? '');
  const matchesMaps = (resource: Resource): boolean =>
    meetsRequirements(labelsOf(resource), labels) && meetsRequirements(annotationsOf(resource), annotations);
  const valueOf = (id: ResourceId, field: IdField): string =>
    field === 'namespace' ? effectiveNamespace(id) : id[field];

  /** A patch tries the name and the namespace against the first id and the current one, each for itself. */
  const matchesEnds = (resource: Resource): boolean => {
    const [id, [first = id]] = [idOf(resource), resources.historyOf(resource).previousIds];
    return tests.every(
      ({ field, matches }) =>
        matches(valueOf(id, field)) ||
        ((field === 'name' || field === 'namespace') && matches(valueOf(first, field))),
    );
  };

  /** A replacement tries each id whole. Only for a source is a missing namespace the default one. */
  const matchesAnyId = (resource: Resource): boolean => {
    const id = idOf(resource);
    const missing = use === 'replacement source' ? DEFAULT_NAMESPACE : '';
    return (
      tests.every(({ field, matches }) => matches(id[field] ?? missing)) ||
      resources
        .historyOf(resource)
        .previousIds.some((earlier) => tests.every(({ field, matches }) => matches(valueOf(earlier, field))))
    );
  };

  if (use === 'replacement reject') {
    const hasMaps = labels.length + annotations.length > 0;
    return (resource) => (hasMaps && matchesMaps(resource)) || (tests.length > 0 && matchesAnyId(resource));
  }
  const matchesId = use === 'target' ? matchesEnds : matchesAnyId;
  return (resource) => matchesId(resource) && matchesMaps(resource);
};
