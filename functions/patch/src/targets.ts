import {
  DEFAULT_NAMESPACE,
  describeId,
  describeResource,
  idOf,
  isLocalConfig,
  isText,
  type ResourceId,
} from '@krm-fleet/kubernetes';
import { didYouMean, type ResourceSet } from '@krm-fleet/runtime';
import { InputError, type Mapping, type Resource } from '@krm-fleet/sdk';
import type { Targets } from '@krm-fleet/transform';

export function idOfPatch({ apiVersion, kind, metadata }: Mapping): ResourceId {
  return idOf({
    apiVersion: isText(apiVersion) ? apiVersion : '',
    kind: isText(kind) ? kind : '',
    metadata,
  } as Resource);
}

const namespaceOf = (id: ResourceId): string => id.namespace ?? DEFAULT_NAMESPACE;

/** The resources that have a merge patch's id, or had it. Throws InputError if it is not clear which one is meant. */
export function findById(document: Mapping, resources: ResourceSet, inPlace: boolean): Resource[] {
  const wanted = idOfPatch(document);
  const idsOf = (resource: Resource): ResourceId[] =>
    [idOf(resource), ...resources.previousIds(resource)].filter(
      ({ group, version, kind, name }) =>
        group === wanted.group && version === wanted.version && kind === wanted.kind && name === wanted.name,
    );
  const namesakes = resources.named(
    wanted.name,
    ({ value }) => resources.isEditable(value) && idsOf(value).length > 0,
  );
  let found = namesakes.filter(
    (resource) =>
      resources.isClusterScoped(resource) ||
      idsOf(resource).some((id) => namespaceOf(id) === namespaceOf(wanted)),
  );
  if (inPlace) {
    // A later step of an earlier run may have given the resource its namespace.
    if (found.length === 0 && wanted.namespace === undefined) found = namesakes;
    if (!found.every(isLocalConfig)) found = found.filter((resource) => !isLocalConfig(resource));
  }
  // In place, the files of two environments may each hold the resource.
  const names = found.map(describeResource);
  if ((inPlace ? new Set(names).size : names.length) <= 1) return found;
  throw new InputError(
    `the patch fits more than one resource: ${names.slice(0, 5).join(', ')}; give it a target`,
    document,
  );
}

export function noTarget(document: Mapping, resources: ResourceSet, targets: Targets): InputError {
  const wanted = idOfPatch(document);
  const describe = (id: ResourceId): string =>
    `${[id.group, id.version].filter(Boolean).join('/')} ${describeId(id)}`.trim();
  const sameKind = resources.all
    .filter((resource) => resource.kind === wanted.kind && targets.includes(resource))
    .map(idOf);
  const namesake = sameKind.find(({ name }) => name === wanted.name);
  const hint = namesake
    ? `; did you mean ${describe(namesake)}?`
    : didYouMean(
        wanted.name,
        sameKind.map(({ name }) => name),
      );
  return new InputError(`the patch has no target: there is no ${describe(wanted)}${hint}`, document);
}
