import { child, isMap, type Mapping } from '@krm-fleet/yaml';
import type { KnownResources } from '../history.ts';
import { meetsRequirements, type Requirement } from '../label-selector.ts';
import { DEFAULT_NAMESPACE, nameOf, namespaceOf, type Resource, type ResourceId } from '../resource.ts';
import type { Workload } from '../workloads.ts';
import { requirementsOf, selectorFinder, textsIn, type LabelSelector } from './label-selectors.ts';
import { LabelledFinder, NAMESPACE_NAME_LABEL, type Labelled } from './labelled.ts';
import { Pool } from './pool.ts';

/** The namespaces in which a selector looks. With neither field, it looks in all. */
interface Scope {
  names?: string[];
  requirements?: Requirement[];
}

/** Pools are kept by namespace, under names that no namespace has. */
const ALL = '*';
const CLUSTER = '/';
const UNSTATED = '';
const formerly = (namespace: string): string => `<${namespace}`;

const named = (names: string[]): string[] => names.flatMap((name) => [name, formerly(name)]);

function statedScope(selector: LabelSelector): Scope | undefined {
  const { namespacesKey = '', namespaceSelectorKey = '', anyNamespace } = selector.fact;
  const [list, chooser] = [
    child(selector.holder, namespacesKey),
    child(selector.holder, namespaceSelectorKey),
  ];
  if (anyNamespace || child(list, 'any') === true) return {};
  const listed = textsIn(isMap(list) ? list.matchNames : list);
  const names = listed.length > 0 ? [...named(listed), UNSTATED] : [];
  if (!isMap(chooser)) return names.length > 0 ? { names } : undefined;

  const requirements = requirementsOf({ ...selector, value: chooser, fact: { path: '' } });
  const [first] = requirements;
  if (!first) return {};
  const isByName = requirements.length === 1 && first.key === NAMESPACE_NAME_LABEL && first.operator === 'in';
  return isByName ? { names: [...names, ...named(first.values)] } : { names, requirements };
}

/** What the label selectors of a set of resources select. It reads a kind's labels when first asked for that kind. */
export class Selections {
  readonly selectorsOf: (resource: Resource) => LabelSelector[];
  private readonly finder: LabelledFinder;
  private readonly pools = new Map<string, Map<string, Pool>>();
  private readonly known = new Map<string, readonly Labelled[]>();

  constructor(
    private readonly resources: KnownResources,
    workloads: readonly Workload[],
    /** Until references are repaired, a selector may spell a name or a namespace that a resource once had. */
    private readonly formerIds = (resource: Resource): readonly ResourceId[] => {
      const { previousIds, repairedIds } = resources.historyOf(resource);
      return previousIds.slice(repairedIds);
    },
  ) {
    const { facts } = resources.kinds;
    this.selectorsOf = selectorFinder(facts, workloads);
    this.finder = new LabelledFinder(facts, workloads, formerIds);
  }

  /** Selectors that mean the same get the same list. */
  select(selector: LabelSelector, requirements = requirementsOf(selector)): readonly Labelled[] {
    const { selects = 'Pod' } = selector.fact;
    const scope = this.scopeOf(selector);
    const meaning = JSON.stringify([selects, scope, requirements]);
    let selected = this.known.get(meaning);
    if (!selected) this.known.set(meaning, (selected = this.search(selects, scope, requirements)));
    return selected;
  }

  /** What a resource holds of the kind that a selector selects, as it is now. */
  labelledIn(resource: Resource, selects = 'Pod'): Labelled[] {
    return this.finder.find(selects, resource);
  }

  /** Whether it also looks in namespaces other than its own, whose pods the input may know nothing of. */
  looksElsewhere(selector: LabelSelector): boolean {
    const { resource } = selector;
    const scope = statedScope(selector);
    if (!scope) return false;
    const own = [namespaceOf(resource), ...this.formerIds(resource).map(({ namespace }) => namespace)];
    const { names, requirements } = scope;
    const isOwn = (name: string): boolean =>
      name === UNSTATED || own.some((one) => one !== undefined && [one, formerly(one)].includes(name));
    return requirements !== undefined || !names?.every(isOwn);
  }

  private scopeOf(selector: LabelSelector): Scope {
    const namespace = namespaceOf(selector.resource);
    // A resource that states no namespace may be applied to any.
    const isAnywhere = namespace === undefined || this.resources.isClusterScoped(selector.resource);
    return statedScope(selector) ?? (isAnywhere ? {} : { names: [namespace, UNSTATED] });
  }

  private search(selects: string, scope: Scope, requirements: Requirement[]): Labelled[] {
    const pools = this.poolsOf(selects);
    const within = (name: string): Labelled[] => pools.get(name)?.select(requirements) ?? [];
    if (!scope.names) return within(ALL);
    const found = [CLUSTER, ...scope.names].flatMap(within);
    if (!scope.requirements) return [...new Set(found)];
    const isChosen = this.namespaceTest(scope.requirements);
    const more = within(ALL).filter(({ resource }) => isChosen(namespaceOf(resource) ?? DEFAULT_NAMESPACE));
    return [...new Set([...found, ...more])];
  }

  /** Of a namespace that is not in the input, only the name is known. */
  private namespaceTest(requirements: Requirement[]): (namespace: string) => boolean {
    const pool = this.poolsOf('Namespace').get(ALL);
    const chosen = new Set(pool?.select(requirements).map(({ resource }) => nameOf(resource)));
    const isByName = requirements.every(({ key }) => key === NAMESPACE_NAME_LABEL);
    return (name) => {
      const labels: Mapping = { [NAMESPACE_NAME_LABEL]: name };
      return chosen.has(name) || (isByName && meetsRequirements(labels, requirements));
    };
  }

  private poolsOf(selects: string): Map<string, Pool> {
    let pools = this.pools.get(selects);
    if (pools) return pools;
    this.pools.set(selects, (pools = new Map<string, Pool>()));
    for (const resource of this.resources.all) {
      const found = this.finder.find(selects, resource);
      if (found.length === 0) continue;
      const names = new Set([ALL]);
      if (this.resources.isClusterScoped(resource)) names.add(CLUSTER);
      else {
        names.add(namespaceOf(resource) ?? UNSTATED);
        for (const { namespace } of this.formerIds(resource)) if (namespace) names.add(formerly(namespace));
      }
      for (const name of names) {
        let pool = pools.get(name);
        if (!pool) pools.set(name, (pool = new Pool()));
        pool.all.push(...found);
      }
    }
    return pools;
  }
}
