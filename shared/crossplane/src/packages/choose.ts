import { PullError, formatReference, isPullError, type Repository } from '@krm-fleet/oci';
import { highestTag, versionOfTag, type Constraint } from './constraint.ts';
import { type Reference, type Wanted } from './reference.ts';
import type { Package, Store } from './store.ts';

const CONFLICT = 'no one version meets all that is asked';

/** The version of a package that suits everyone who needs it. Throws PullError. */
export async function chooseVersion(
  repository: Repository,
  demands: readonly Reference[],
  store: Store,
): Promise<Package> {
  const all = [...new Map(demands.map(({ wanted }) => [wanted.text, wanted])).values()];
  const pin = all.find(({ digest }) => digest) ?? all.find(({ constraint }) => !constraint);
  if (pin) return pinned(repository, pin, all, store);

  const constraints = all.flatMap(({ constraint }) => constraint ?? []);
  const exact = all.find(({ tag }) => tag !== undefined && versionOfTag(tag))?.tag;
  if (exact && !highestTag([exact], constraints)) throw new PullError(CONFLICT);

  // A tag that exists needs no listing. If it does not, `1.2.0` may still mean `v1.2.0`.
  const tag = exact ?? (all.length === 1 ? all[0]?.tag : undefined);
  const remembered = store.rememberedTags(repository);
  const match = highestTag(remembered, constraints);
  if (tag && (!match || remembered.includes(tag))) {
    try {
      return await store.get(repository, tag);
    } catch (error) {
      if (!isPullError(error, 'missing')) throw error;
    }
  }
  try {
    return await highest(repository, constraints, match, store);
  } catch (error) {
    if (!isPullError(error, 'unreachable')) throw error;
    const cached = highestTag(store.cachedVersions(repository), constraints);
    if (!cached) throw error;
    store.notice(`${error.message}; using ${formatReference(repository, cached)} from the cache`);
    return store.get(repository, cached);
  }
}

async function highest(
  repository: Repository,
  constraints: Constraint[],
  remembered: string | undefined,
  store: Store,
): Promise<Package> {
  try {
    if (remembered) return await store.get(repository, remembered);
  } catch (error) {
    if (!isPullError(error, 'missing')) throw error;
  }
  const tags = await store.tags(repository);
  const tag = highestTag(tags, constraints);
  if (tag) return store.get(repository, tag);
  const newest = highestTag(tags, []);
  const problem = constraints.length > 1 ? CONFLICT : 'no tag matches';
  throw new PullError(
    `${problem}; ${newest ? `its highest release is ${newest}` : 'none of its tags is a release'}`,
  );
}

/** A digest, or a tag such as `main`, names one image. Other names must turn out to be the same image. */
async function pinned(repository: Repository, pin: Wanted, all: Wanted[], store: Store): Promise<Package> {
  const chosen = await store.get(repository, pin.digest ?? pin.text);
  const version = all.flatMap(({ tag }) => versionOfTag(tag ?? '') ?? [])[0];
  for (const other of all) {
    const name = other.digest ?? other.tag;
    if (other === pin || (!other.digest && other.tag && other.tag === pin.tag)) continue;
    if (name) {
      if ((await store.get(repository, name)).digest !== chosen.digest) throw new PullError(CONFLICT);
    } else if (!version) {
      store.notice(
        `using ${formatReference(repository, pin.text)}, which has no version to compare with ${other.text}`,
      );
    } else if (!other.constraint?.(version)) throw new PullError(CONFLICT);
  }
  return chosen;
}
