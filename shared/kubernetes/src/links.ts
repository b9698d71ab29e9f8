import { pathTo, type Path } from '@krm-fleet/yaml';
import type { KnownResources } from './history.ts';
import { fieldPath } from './input-error.ts';
import { referenceFinder, type ExtraRules } from './references/find.ts';
import type { Found } from './references/found.ts';
import { isOptional, type Reference } from './references/reference.ts';
import { Resolver, type Move } from './references/resolver.ts';
import type { Resource, ResourceId } from './resource.ts';
import type { LabelSelector } from './selection/label-selectors.ts';
import type { Labelled } from './selection/labelled.ts';
import { Selections } from './selection/selections.ts';

/** What a reference resolves to. */
export interface Referent {
  id: ResourceId;
  /** The object itself or, if it `isMade` at run time, the resource for which it is made. */
  resource: Resource;
  isMade: boolean;
}

export interface ResolvedReference extends Pick<Reference, 'to' | 'name' | 'namespace'> {
  /** Takes time in line with the resource's size, so ask only for what is reported. */
  path: () => Path;
  /** Empty if it points at nothing in the set. */
  referents: Referent[];
  /** Nothing is amiss if it has no referent. */
  optional: boolean;
}

export interface ResolvedSelector extends LabelSelector {
  path: () => Path;
  /** Each has its `resource` and, for pods, the `template` whose containers name ports. */
  selected: readonly Labelled[];
  /** Nothing is amiss if it selects nothing. */
  optional: boolean;
}

/** How the resources of a set refer to and select each other as they stand, whatever they were called before. */
export class Links {
  private readonly resolver: Resolver;
  private readonly moves: Map<Resource | undefined, Move>;
  private readonly find: (resource: Resource) => Found;
  private readonly selections: Selections;

  constructor(resources: KnownResources, extra: ExtraRules = { rules: [], workloads: [] }) {
    this.resolver = new Resolver(resources, new Map(), [], { withHistory: false });
    this.resolver.readsAddresses = true;
    this.resolver.buildIndexes();
    this.moves = new Map(this.resolver.moves.map((move) => [move.resource, move]));
    this.find = referenceFinder(resources.kinds.facts, extra, this.resolver);
    this.selections = new Selections(resources, extra.workloads, () => []);
  }

  /** The objects that are made at run time. A name may end in `{n}`, which is any number. */
  get madeObjects(): Referent[] {
    return this.resolver.made.flatMap(referentOf);
  }

  referencesOf(resource: Resource): ResolvedReference[] {
    const referrer = this.moves.get(resource);
    if (!referrer) return [];
    return this.find(resource).references.flatMap((reference) => {
      const { to, name, namespace, holder, key, advice } = reference;
      if (advice !== undefined) return [];
      const referents = this.resolver.resolve(reference, referrer).flatMap(referentOf);
      const path = (): Path => fieldPath(resource, holder, key);
      return { to, name, namespace, path, referents, optional: isOptional(reference) };
    });
  }

  /** A controller's selector for its own template is not among them. */
  selectorsOf(resource: Resource): ResolvedSelector[] {
    return this.selections.selectorsOf(resource).map((selector) => ({
      ...selector,
      path: () => pathTo(resource, selector.value) ?? [],
      selected: this.selections.select(selector),
      optional:
        selector.fact.optional === true ||
        selector.fact.selects === 'Namespace' ||
        this.selections.looksElsewhere(selector),
    }));
  }
}

function referentOf({ resource, made, after }: Move): Referent[] {
  const holder = resource ?? made?.maker;
  return holder ? [{ id: after, resource: holder, isMade: made !== undefined }] : [];
}
