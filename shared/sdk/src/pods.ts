import { CONTAINER_LISTS, podTemplatesOf, type Resource } from '@krm-fleet/kubernetes';
import { child, isMap, type Mapping } from '@krm-fleet/yaml';

/** The pod templates of a resource, each with its `metadata` and `spec`. A Pod gives itself. */
export function podsOf(resource: Resource): Mapping[] {
  return podTemplatesOf(resource);
}

/** The containers, init containers and ephemeral containers of a resource's pods. */
export function containersOf(resource: Resource): Mapping[] {
  return podsOf(resource)
    .flatMap(({ spec }) => CONTAINER_LISTS.flatMap((key) => child(spec, key)))
    .filter(isMap);
}
