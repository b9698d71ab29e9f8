import { chooseVersion } from './choose.ts';
import { errorAt, referenceOf, whoAsks, type Demand } from './demand.ts';
import { MAX_PACKAGES } from './limits.ts';
import { PackageError } from './package-error.ts';
import { formatReference } from './reference.ts';
import type { Package, Store } from './store.ts';

/** By repository name, in the order found. */
type Demands = Map<string, [Demand, ...Demand[]]>;
type Choices = Map<string, Package>;

/**
 * One version of each package that the roots need, nearest first. Throws InputError.
 *
 * Choosing a version changes which dependencies there are, so this goes in rounds until nothing moves.
 * Only then does a failure count: until then it may come from a version that is about to be dropped.
 */
export async function resolve(roots: readonly Demand[], store: Store): Promise<Package[]> {
  const choices: Choices = new Map();
  const visited = new Set<string>();
  // Where choices chase each other in a circle, demands are no longer forgotten, which ends it.
  let kept: Demands | undefined;

  for (;;) {
    const demands = collect(roots, choices);
    if (kept) for (const demand of [...demands.values()].flat()) add(kept, demand);
    const before = stateOf(demands, choices);
    const failures = await Promise.all(
      [...demands].map(([name, own]) => choose(kept?.get(name) ?? own, choices, store)),
    );
    if (stateOf(demands, choices) === before) {
      const failure = failures.find((error) => error !== undefined);
      if (failure) throw failure;
      return [...demands.keys()].flatMap((name) => choices.get(name) ?? []);
    }
    if (visited.has(before)) kept ??= demands;
    visited.add(before);
  }
}

async function choose(
  demands: [Demand, ...Demand[]],
  choices: Choices,
  store: Store,
): Promise<Error | undefined> {
  const [first] = demands;
  try {
    choices.set(first.repository.name, await chooseVersion(first.repository, demands, store));
    return undefined;
  } catch (error) {
    if (!(error instanceof PackageError)) throw error;
    const asked = demands.map((demand) => `${demand.wanted.text} is needed by ${whoAsks(demand)}`);
    return errorAt(
      first,
      `cannot load the package ${first.repository.name}: ${error.message} (${asked.join('; ')})`,
    );
  }
}

function stateOf(demands: Demands, choices: Choices): string {
  return [...demands.keys()].map((name) => `${name} ${choices.get(name)?.version ?? ''}`).join('\n');
}

/** What the roots ask for, and the chosen versions of all that they lead to. */
function collect(roots: readonly Demand[], choices: Choices): Demands {
  const demands: Demands = new Map();
  const followed = new Set<Package>();
  const queue = [...roots];
  for (const demand of queue) {
    add(demands, demand);
    if (demands.size > MAX_PACKAGES) {
      const name = demand.repository.name;
      throw errorAt(
        demand,
        `more than the limit of ${MAX_PACKAGES} packages are needed (${name} is needed by ${whoAsks(demand)})`,
      );
    }
    const chosen = choices.get(demand.repository.name);
    if (!chosen || demand.skipDependencies || followed.has(chosen)) continue;
    followed.add(chosen);
    const { source, path, repository } = demand;
    const by = { name: formatReference(repository, chosen.version), demand };
    for (const dependency of chosen.dependencies)
      queue.push({ ...referenceOf(dependency), by, source, path });
  }
  return demands;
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
