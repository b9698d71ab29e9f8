import { crdsOfXrd, crossplaneCrds, isXrd } from '@krm-fleet/crossplane';
import { isCrd, listAt, type Resource } from '@krm-fleet/kubernetes';
import { addTo, isMap, valueAt, type Mapping } from '@krm-fleet/yaml';

export interface DefinedVersion {
  crd: Resource;
  version: Mapping;
}

/** CRDs and XRDs by group. Nothing more of them is read until a resource of that group comes. */
export class Definitions {
  private readonly byGroup = new Map<unknown, Resource[]>();

  constructor(resources: readonly Resource[]) {
    for (const resource of resources) {
      if (!isCrd(resource) && !isXrd(resource)) continue;
      const group = valueAt(resource, ['spec', 'group']);
      addTo(this.byGroup, group, resource);
    }
  }

  /** Every version of a kind. Those of a later definition come first, and Crossplane's own come last. */
  versionsOf(group: string, kind: string): DefinedVersion[] {
    const isNamed = (definition: Resource, names = 'names'): boolean =>
      valueAt(definition, ['spec', names, 'kind']) === kind;
    const given = (this.byGroup.get(group) ?? [])
      .filter((definition) => isNamed(definition) || isNamed(definition, 'claimNames'))
      .flatMap((definition) => (isCrd(definition) ? [definition] : crdsOfXrd(definition)));
    return (given.length > 0 ? given.reverse() : crossplaneCrds(group))
      .filter((crd) => isNamed(crd))
      .flatMap((crd) => versionsIn(crd).map((version) => ({ crd, version })));
  }
}

function versionsIn(crd: Resource): Mapping[] {
  const only = valueAt(crd, ['spec', 'version']);
  const versions = listAt(crd.spec, 'versions').filter(isMap);
  return versions.length === 0 && typeof only === 'string' ? [{ name: only, served: true }] : versions;
}
