import { isHostAnnotation, visitFields } from '@krm-fleet/kubernetes';
import type { ResourceSet } from '@krm-fleet/runtime';
import { annotationsOf, ensureMap, isMap, type Mapping, type Resource } from '@krm-fleet/sdk';
import type { TargetOptions } from '@krm-fleet/transform';
import { addTo, copyChild, equal, keysOf, newMap } from '@krm-fleet/yaml';

/** What no patch may change: the host's annotations, and the fields that `exclude` names. */
export class KeptFields {
  private readonly paths = new Map<Resource, string[]>();

  constructor(resources: ResourceSet, { exclude = [] }: TargetOptions) {
    for (const { path, ...selector } of exclude) {
      if (path === undefined) continue;
      for (const resource of resources.select(selector, 'exclusion')) addTo(this.paths, resource, path);
    }
  }

  /** Gives a function that puts them back. */
  save(resource: Resource): () => void {
    const annotations = annotationsOf(resource) ?? {};
    const fromHost = keysOf(annotations)
      .filter(isHostAnnotation)
      .map((key) => [key, annotations[key]] as const);
    const saved = new Map<Mapping, Mapping>();
    this.visit(resource, (parent, key) => {
      const fields = saved.get(parent) ?? newMap();
      saved.set(parent, fields);
      if (parent[key] !== undefined) copyChild(fields, key, parent, key);
    });
    return () => {
      this.visit(resource, (parent, key) => {
        if (saved.get(parent)?.[key] === undefined) delete parent[key];
      });
      for (const [parent, fields] of saved)
        for (const key of keysOf(fields))
          if (!equal(parent[key], fields[key])) copyChild(parent, key, fields, key);
      if (!isMap(resource.metadata)) return;
      for (const [key, value] of fromHost) ensureMap(resource, resource.metadata, 'annotations')[key] = value;
    };
  }

  private visit(resource: Resource, visit: (parent: Mapping, key: string) => void): void {
    for (const path of this.paths.get(resource) ?? []) visitFields(resource, { path }, visit);
  }
}
