import { InputError, type Resource } from '@krm-fleet/kubernetes';
import { PullError } from '@krm-fleet/oci';
import { Cache } from './cache.ts';
import { highestTag } from './constraint.ts';
import { demandsOf } from './demand.ts';
import { parseReference } from './reference.ts';
import { Resolver } from './resolve.ts';
import { isPackageSource } from './sources.ts';
import { Store, type StoreOptions } from './store.ts';

export interface PackageOptions extends StoreOptions {
  cacheDir?: string | undefined;
  cleanCache?: boolean | undefined;
  /** An image of Crossplane itself, whose CRDs are wanted too. */
  crossplaneImage?: string | undefined;
}

export async function load(sources: readonly Resource[], options: PackageOptions): Promise<Resource[]> {
  const roots = sources.filter(isPackageSource).flatMap(demandsOf);
  const cache = new Cache(options.cacheDir);
  if (options.cleanCache) cache.clean();
  const store = new Store(cache, options);
  const own = options.crossplaneImage ? await crossplaneCrds(options.crossplaneImage, store) : [];
  const packages = await new Resolver(store).resolve(roots);
  return [...own, ...packages.toReversed().flatMap(({ definitions }) => definitions)];
}

async function crossplaneCrds(image: string, store: Store): Promise<Resource[]> {
  try {
    const { repository, wanted } = parseReference(image);
    const { digest, tag, constraint } = wanted;
    const version = digest ?? tag ?? highestTag(await store.tags(repository), constraint ? [constraint] : []);
    if (!version) throw new PullError('no tag matches');
    return await store.crossplaneCrds(repository, version);
  } catch (error) {
    throw error instanceof PullError
      ? new InputError(`cannot load the Crossplane image ${image}: ${error.message}`)
      : error;
  }
}
