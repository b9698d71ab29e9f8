import {
  BUILT_IN_WORKLOADS,
  CONTAINER_LISTS,
  DEFAULT_NAMESPACE,
  InputError,
  builtInSpelling,
  groupOf,
  idOf,
  isLocalConfig,
  isText,
  matchesKind,
  perKind,
  podTemplatesOf,
  wrongType,
  type KnownResources,
  type Resource,
} from '@krm-fleet/kubernetes';
import { isMap, type Mapping } from '@krm-fleet/yaml';

const workloadsOf = perKind((resource) => BUILT_IN_WORKLOADS.filter((kind) => matchesKind(kind, resource)));

/** A misspelt kind would pass for a custom one, and miss the edits that its own kind gets. */
const kindFaultOf = perKind((resource) => {
  const meant = builtInSpelling(groupOf(resource), resource.kind);
  if (meant !== undefined) return `is not a kind; did you mean "${meant}"?`;
  return /^[A-Za-z][\w-]*$/.test(resource.kind)
    ? undefined
    : 'is not a kind; use only ASCII letters and digits';
});

/** Faults in the parts that every transformer relies on. Passing over them would skip an edit in silence. */
export function shapeFaults(resource: Resource): InputError[] {
  const faults: InputError[] = [];
  const expect = (
    parent: Mapping,
    key: string,
    fits: (value: unknown) => boolean,
    expected: string,
  ): void => {
    if (parent[key] != null && !fits(parent[key])) faults.push(wrongType(resource, parent, key, expected));
  };

  for (const key of ['apiVersion', 'kind'])
    if (!isText(resource[key])) return [new InputError(`needs its ${key}, as a string`, resource)];
  const kindFault = kindFaultOf(resource);
  if (kindFault !== undefined && !isLocalConfig(resource))
    faults.push(new InputError(kindFault, resource, ['kind']));

  const { metadata } = resource;
  expect(resource, 'metadata', isMap, 'a map');
  if (isMap(metadata)) {
    for (const key of ['name', 'namespace']) expect(metadata, key, isString, 'a string (put it in quotes)');
    for (const key of ['labels', 'annotations']) expect(metadata, key, isMap, 'a map');
  }
  const named = isMap(metadata) && (isText(metadata.name) || isText(metadata.generateName));
  if (faults.length === 0 && !named && !isLocalConfig(resource)) {
    faults.push(
      new InputError('is missing; give the resource a name or a generateName', resource, [
        'metadata',
        'name',
      ]),
    );
  }

  for (const { spec } of podTemplatesOf(resource, workloadsOf(resource))) {
    if (!isMap(spec)) continue;
    for (const key of CONTAINER_LISTS) {
      const list = spec[key];
      expect(spec, key, Array.isArray, 'a list, with a dash before each container');
      const stray = Array.isArray(list) ? list.findIndex((item) => item !== null && !isMap(item)) : -1;
      if (Array.isArray(list) && stray >= 0)
        faults.push(wrongType(resource, list, stray, 'a map that describes a container'));
    }
  }
  return faults;
}

function isString(value: unknown): boolean {
  return typeof value === 'string';
}

/** Pairs of resources that a cluster would take for one object, so that one would overwrite the other. */
export function identityClashes(resources: KnownResources): [first: Resource, second: Resource][] {
  const seen = new Map<string, Resource>();
  const clashes: [Resource, Resource][] = [];
  for (const resource of resources.editable) {
    const { group, kind, name, namespace = DEFAULT_NAMESPACE } = idOf(resource);
    if (name === '' || isLocalConfig(resource)) continue;
    const identity = `${group} ${kind} ${resources.kinds.isClusterScoped(group, kind) ? '' : namespace} ${name}`;
    const first = seen.get(identity);
    if (first) clashes.push([first, resource]);
    else seen.set(identity, resource);
  }
  return clashes;
}
