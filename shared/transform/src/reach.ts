import {
  compileSelector,
  fieldPath,
  isLocalConfig,
  parseFieldSpecPath,
  specsByKind,
  visitFields,
  type FieldSpec,
  type Inventory,
  type Resource,
} from '@krm-fleet/kubernetes';
import type { Infer } from '@krm-fleet/runtime';
import type { Container, Key, Mapping } from '@krm-fleet/yaml';
import type { exclusion } from './schemas.ts';

export interface ReachOptions {
  exclude?: Infer<typeof exclusion>[] | undefined;
  skipLocalConfig?: boolean | undefined;
}

export interface Field<Spec extends FieldSpec = FieldSpec> {
  resource: Resource;
  /** `parent[key]` may be missing or null if the spec has `create`. */
  parent: Mapping;
  key: string;
  spec: Spec;
}

/** The resources and fields that a transformer may change. Selectors are matched once, before it starts. */
export class Reach {
  readonly resources: readonly Resource[];
  readonly excluded = new Set<Resource>();
  private readonly sparedPaths = new Map<Resource, string[][]>();

  constructor(inventory: Inventory, { exclude = [], skipLocalConfig }: ReachOptions) {
    const exclusions = exclude.map((entry) => ({
      matches: compileSelector(entry, inventory),
      path: entry.path,
    }));
    const { editable } = inventory;
    const candidates = skipLocalConfig ? editable.filter((resource) => !isLocalConfig(resource)) : editable;
    for (const resource of exclusions.length > 0 ? candidates : []) {
      const paths = exclusions.filter(({ matches }) => matches(resource)).map(({ path }) => path);
      if (paths.includes(undefined)) this.excluded.add(resource);
      const spared = paths.filter((path) => path !== undefined);
      if (spared.length > 0) this.sparedPaths.set(resource, spared.map(keysIn));
    }
    this.resources =
      this.excluded.size > 0 ? candidates.filter((resource) => !this.excluded.has(resource)) : candidates;
  }

  /** Whether an exclusion names this field-spec path, with `key` below it, or a field above. */
  sparesPath(resource: Resource, path: string, key?: string): boolean {
    return (
      this.sparedPaths.has(resource) &&
      this.sparesKeys(resource, [...keysIn(path), ...(key === undefined ? [] : [key])])
    );
  }

  sparesField(resource: Resource, container: Container, key: Key): boolean {
    if (!this.sparedPaths.has(resource)) return false;
    return this.sparesKeys(
      resource,
      fieldPath(resource, container, key).filter((step) => typeof step === 'string'),
    );
  }

  /** Visits each field that the specs reach, once. */
  eachField<Spec extends FieldSpec>(specs: readonly Spec[], visit: (field: Field<Spec>) => void): void {
    const specsFor = specsByKind(specs);
    for (const resource of this.resources) {
      for (const spec of specsFor(resource)) {
        if (!this.sparesPath(resource, spec.path))
          visitFields(resource, spec, (parent, key) => visit({ resource, parent, key, spec }));
      }
    }
  }

  private sparesKeys(resource: Resource, keys: string[]): boolean {
    return (
      this.sparedPaths.get(resource)?.some((spared) => spared.every((key, depth) => key === keys[depth])) ===
      true
    );
  }
}

function keysIn(path: string): string[] {
  return parseFieldSpecPath(path).map((step) => step.key);
}
