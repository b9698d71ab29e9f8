import type { Location, Resource } from '@krm-fleet/kubernetes';
import type { Layer } from '@krm-fleet/kustomize';
import type { Context, Origin, Part, Sources } from '@krm-fleet/runtime';
import type { Key } from '@krm-fleet/yaml';
import type { Tree } from './tree.ts';
import type { Subject } from './watch.ts';

/** One step of one build, about to run. */
export class Visit {
  private known: Map<Resource, string> | undefined;
  private byKey: Map<string, Resource> | undefined;

  constructor(
    /** The same in the builds of every tree. */
    readonly key: string,
    readonly subject: Subject,
    readonly context: Context,
    private readonly sources: Sources,
    readonly tree: Tree,
    /** A plugin has none. */
    readonly layer: Layer | undefined,
  ) {}

  get keys(): ReadonlyMap<Resource, string> {
    return (this.known ??= this.tree.keysOf(this.context.resources.items));
  }

  resourceOf(key: string): Resource | undefined {
    return (this.byKey ??= new Map([...this.keys].map(([resource, own]) => [own, resource]))).get(key);
  }

  keyOf(resource: Resource): string {
    return this.keys.get(resource) ?? '';
  }

  originOf([where, ...path]: Part, ...more: Key[]): Origin | undefined {
    return this.sources.originOf(where, [...path, ...more]);
  }

  locate([where, ...path]: Part): Location {
    const { resource: _patch, ...place } = this.sources.locate(where, path);
    return place;
  }
}
