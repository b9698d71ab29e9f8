import { PullError, formatReference } from '@krm-fleet/oci';
import { chooseVersion } from './choose.ts';
import { errorAt, referenceOf, whoAsks, type Demand } from './demand.ts';
import { MAX_PACKAGES } from './limits.ts';
import { once } from './once.ts';
import type { Package, Store } from './store.ts';

/** By repository name, in the order found. */
type Demands = Map<string, [Demand, ...Demand[]]>;

/**
 * Choosing a version changes which dependencies there are, so this goes in rounds until nothing moves.
 * Only then does a failure count: until then it may come from a version that is about to be dropped.
 */
export class Resolver {
  private readonly choices = new Map<string, Package>();
  /** Most of a round is as in the round before. */
  private readonly answers = new Map<string, Promise<Package>>();
  private readonly dependencies = new Map<Package, { via: Demand; demands: Demand[] }>();

  constructor(private readonly store: Store) {}

  /** One version of each package that the roots need, nearest first. Throws InputError. */
  async resolve(roots: readonly Demand[]): Promise<Package[]> {
    const visited = new Set<string>();
    // Where choices chase each other in a circle, demands are no longer forgotten, which ends it.
    let kept: Demands | undefined;
    for (;;) {
      const demands = this.collect(roots);
      if (kept) for (const demand of [...demands.values()].flat()) add(kept, demand);
      const before = this.stateOf(demands);
      const failures = await Promise.all(
        [...demands].map(([name, own]) => this.choose(kept?.get(name) ?? own)),
      );
      if (this.stateOf(demands) === before) {
        const failure = failures.find((error) => error !== undefined);
        if (failure) throw failure;
        return [...demands.keys()].flatMap((name) => this.choices.get(name) ?? []);
      }
      if (visited.has(before)) kept ??= demands;
      visited.add(before);
    }
  }

  private async choose(demands: [Demand, ...Demand[]]): Promise<Error | undefined> {
    const { repository } = demands[0];
    const question = [repository.name, ...demands.map(({ wanted }) => wanted.text)].join('\n');
    try {
      const answer = once(this.answers, question, () => chooseVersion(repository, demands, this.store));
      this.choices.set(repository.name, await answer);
      return undefined;
    } catch (error) {
      if (!(error instanceof PullError)) throw error;
      const asked = demands.map((demand) => `${demand.wanted.text} is needed by ${whoAsks(demand)}`);
      return errorAt(
        demands[0],
        `cannot load the package ${repository.name}: ${error.message} (${asked.join('; ')})`,
      );
    }
  }

  private stateOf(demands: Demands): string {
    return [...demands.keys()].map((name) => `${name} ${this.choices.get(name)?.version ?? ''}`).join('\n');
  }

  /** What the roots ask for, and the chosen versions of all that they lead to. */
  private collect(roots: readonly Demand[]): Demands {
    const demands: Demands = new Map();
    const followed = new Set<Package>();
    const queue = [...roots];
    for (const demand of queue) {
      const { name } = demand.repository;
      add(demands, demand);
      if (demands.size > MAX_PACKAGES) {
        const example = `${name} is needed by ${whoAsks(demand)}`;
        throw errorAt(demand, `more than the limit of ${MAX_PACKAGES} packages are needed (${example})`);
      }
      const chosen = this.choices.get(name);
      if (!chosen || demand.skipDependencies || followed.has(chosen)) continue;
      followed.add(chosen);
      queue.push(...this.dependenciesOf(chosen, demand));
    }
    return demands;
  }

  private dependenciesOf(chosen: Package, via: Demand): Demand[] {
    const known = this.dependencies.get(chosen);
    if (known?.via === via) return known.demands;
    const { source, path, repository } = via;
    const by = { name: formatReference(repository, chosen.version), demand: via };
    const demands = chosen.dependencies.map((dependency) => ({
      ...referenceOf(dependency),
      by,
      source,
      path,
    }));
    this.dependencies.set(chosen, { via, demands });
    return demands;
  }
}

function add(demands: Demands, demand: Demand): void {
  const known = demands.get(demand.repository.name);
  const isSame = (other: Demand): boolean =>
    other.wanted.text === demand.wanted.text &&
    other.by?.name === demand.by?.name &&
    other.source === demand.source;
  if (!known) demands.set(demand.repository.name, [demand]);
  else if (!known.some(isSame)) known.push(demand);
}
