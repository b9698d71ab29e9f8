import { Kinds, ensureMap, groupOf, isLocalConfig, namespaceOf, type Resource } from '@krm-fleet/kubernetes';
import type { Context } from '@krm-fleet/runtime';
import { LOCAL_CONFIG, annotate } from '../annotations.ts';
import { applyContainerPatch } from './containers.ts';
import { GeneratedSet } from './generated-set.ts';
import type { Overrides } from './schema.ts';

/** `crds` are those of the input, which may say which additional resources have no namespace. */
export function withOverrides(
  generated: Resource[],
  owner: Resource,
  { additionalResources, resourcePatches, containerPatches }: Overrides,
  crds: readonly Resource[],
): Resource[] {
  const namespace = namespaceOf(owner);
  const set = new GeneratedSet(owner);
  for (const resource of [...generated, ...additionalResources]) set.add(resource);
  for (const patch of resourcePatches) set.patch(patch);

  // Container patches come last, so that they also reach the containers that the others add.
  const resources = set.toArray();
  for (const patch of containerPatches) applyContainerPatch(resources, patch);
  if (namespace) passOnNamespace(resources, namespace, new Kinds([...crds, ...resources]));
  return resources;
}

function passOnNamespace(resources: Resource[], namespace: string, kinds: Kinds): void {
  for (const resource of resources) {
    if (namespaceOf(resource) || kinds.isClusterScoped(groupOf(resource), resource.kind)) continue;
    ensureMap(resource, resource, 'metadata').namespace = namespace;
  }
}

/** To kpt, an override's file is a resource like any other: unless it is local config, it gets applied. */
export function setAsideSources(sources: readonly Resource[], { resources, report }: Context): void {
  for (const source of sources) {
    resources.freeze(source);
    if (isLocalConfig(source)) continue;
    annotate(source, { [LOCAL_CONFIG]: 'true' });
    report.info(
      'marked as local config: it is an override, and what is generated from it is applied',
      source,
    );
  }
}
