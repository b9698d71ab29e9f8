import {
  fieldPath,
  isLocalConfig,
  parseFieldSpecPath,
  specsByKind,
  visitFields,
  type FieldSpec,
  type KindFactsEntry,
  type Resource,
  type Selector,
  type SelectorUse,
} from '@krm-fleet/kubernetes';
import type { Infer, ResourceSet } from '@krm-fleet/runtime';
import { addTo, type Container, type Key, type Mapping } from '@krm-fleet/yaml';
import type { exclusion } from './schemas.ts';

export interface TargetOptions {
  exclude?: Infer<typeof exclusion>[] | undefined;
  skipLocalConfig?: boolean | undefined;
  configuration?: { kindFacts: readonly KindFactsEntry[] };
}

export interface TargetField<Spec extends FieldSpec = FieldSpec> {
  resource: Resource;
  /** `parent[key]` may be missing or null if the spec has `create`. */
  parent: Mapping;
  key: string;
  spec: Spec;
}

/** The resources and fields that a transformer may change. Exclusions are matched once, before it starts. */
export class Targets {
  readonly excluded = new Set<Resource>();
  private readonly excludedPaths = new Map<Resource, string[][]>();
  private known: readonly Resource[] | undefined;

  constructor(
    private readonly set: ResourceSet,
    private readonly options: TargetOptions,
  ) {
    set.learn(options.configuration?.kindFacts ?? []);
    for (const entry of options.exclude ?? []) {
      for (const resource of set.select(entry, 'exclusion')) {
        if (entry.path === undefined) this.excluded.add(resource);
        else addTo(this.excludedPaths, resource, keysIn(entry.path));
      }
    }
  }

  /** All of them. An engine that has selectors uses `select`, which takes no longer in a big input. */
  get resources(): readonly Resource[] {
    const { set, excluded, options } = this;
    return (this.known ??=
      excluded.size > 0 || options.skipLocalConfig
        ? set.editable.filter((resource) => this.includes(resource))
        : set.editable);
  }

  select(selector: Selector, use?: SelectorUse): Resource[] {
    return this.set.select(selector, use).filter((resource) => this.includesFor(selector, resource));
  }

  /** Of a resource that the selector matches. */
  includesFor(selector: Selector, resource: Resource): boolean {
    return this.includes(resource) && this.set.isEditableFor(selector, resource);
  }

  includes(resource: Resource): boolean {
    if (this.excluded.has(resource) || !this.set.isEditable(resource)) return false;
    return !this.options.skipLocalConfig || !isLocalConfig(resource);
  }

  /** Whether an exclusion names this field-spec path, with `key` below it, or a field above. */
  excludesPath(resource: Resource, path: string, key?: string): boolean {
    return (
      this.excludedPaths.has(resource) &&
      this.excludesKeys(resource, [...keysIn(path), ...(key === undefined ? [] : [key])])
    );
  }

  excludesField(resource: Resource, container: Container, key: Key): boolean {
    if (!this.excludedPaths.has(resource)) return false;
    return this.excludesKeys(
      resource,
      fieldPath(resource, container, key).filter((step) => typeof step === 'string'),
    );
  }

  /** Visits each field that the specs targets, once. */
  eachField<Spec extends FieldSpec>(
    specs: readonly Spec[],
    visit: (field: TargetField<Spec>) => void,
    resources = this.resources,
  ): void {
    const { dialect } = this.set;
    const specsFor = specsByKind(specs, dialect);
    const visitSpec = (resource: Resource, spec: Spec): void =>
      visitFields(resource, spec, (parent, key) => visit({ resource, parent, key, spec }), dialect);
    for (const resource of resources)
      for (const spec of specsFor(resource))
        if (!this.excludesPath(resource, spec.path)) visitSpec(resource, spec);
  }

  private excludesKeys(resource: Resource, keys: string[]): boolean {
    const paths = this.excludedPaths.get(resource) ?? [];
    return paths.some((path) => path.every((key, depth) => key === keys[depth]));
  }
}

function keysIn(path: string): string[] {
  return parseFieldSpecPath(path).map((step) => step.key);
}
