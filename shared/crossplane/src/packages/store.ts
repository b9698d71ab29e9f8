import type { Resource } from '@krm-fleet/kubernetes';
import {
  Logins,
  PullError,
  RegistryClient,
  fetchImage,
  formatReference,
  isDigest,
  type Image,
  type Repository,
} from '@krm-fleet/oci';
import pLimit from 'p-limit';
import type { Cache } from './cache.ts';
import { readCrossplaneImage, readPackage, type Contents } from './contents.ts';
import { MAX_PACKAGES, PARALLEL_DOWNLOADS } from './limits.ts';
import { once } from './once.ts';

export interface Package extends Contents {
  /** The tag or digest that it was fetched by. */
  version: string;
  digest: string;
}

export interface StoreOptions {
  updateCache?: boolean | undefined;
  notice?: ((line: string) => void) | undefined;
  /** How long a server may be silent. */
  timeoutMs?: number | undefined;
}

/** Packages and tag lists, from the cache or else a registry. Nothing is fetched twice in a run. */
export class Store {
  private readonly packages = new Map<string, Promise<Package>>();
  private readonly listings = new Map<string, Promise<string[]>>();
  private readonly remembered = new Map<string, string[]>();
  private readonly clients = new Map<string, RegistryClient>();
  private readonly noticed = new Set<string>();
  private readonly logins = new Logins();
  private readonly inTurn = pLimit(PARALLEL_DOWNLOADS);

  constructor(
    private readonly cache: Cache,
    private readonly options: StoreOptions,
  ) {}

  notice(line: string): void {
    if (!this.noticed.has(line)) this.options.notice?.(line);
    this.noticed.add(line);
  }

  get(repository: Repository, version: string): Promise<Package> {
    return once(this.packages, formatReference(repository, version), async () => {
      // Versions that are tried and dropped count too, or a registry could keep us going for ever.
      if (this.packages.size >= 2 * MAX_PACKAGES)
        throw new PullError(`the limit of ${2 * MAX_PACKAGES} versions have been tried`);
      return this.load(repository, version, readPackage);
    });
  }

  /** The CRDs in an image of Crossplane itself. */
  async crossplaneCrds(repository: Repository, version: string): Promise<Resource[]> {
    return (await this.load(repository, version, readCrossplaneImage)).definitions;
  }

  tags(repository: Repository): Promise<string[]> {
    return once(this.listings, repository.name, async () => {
      const tags = await this.inTurn(() => this.client(repository).tags());
      this.keep(() => this.cache.writeTags(repository, tags));
      return tags;
    });
  }

  /** The tags as an earlier run listed them. */
  rememberedTags(repository: Repository): string[] {
    if (this.options.updateCache) return [];
    return once(this.remembered, repository.name, () => this.cache.readTags(repository));
  }

  cachedVersions(repository: Repository): string[] {
    return this.options.updateCache ? [] : this.cache.versions(repository);
  }

  private async load(
    repository: Repository,
    version: string,
    read: (image: Image) => Promise<Contents>,
  ): Promise<Package> {
    const cached = this.cache.readPackage(repository, version);
    if (cached && (!this.options.updateCache || isDigest(version))) return cached;
    return this.inTurn(async () => {
      const image = await fetchImage(this.client(repository), version);
      if (cached?.digest === image.digest) return cached;
      // Crossplane's wording.
      this.notice(`schemas does not exist, downloading:  ${formatReference(repository, version)}`);
      const fetched = { ...(await read(image)), version, digest: image.digest };
      this.keep(() => this.cache.writePackage(repository, fetched));
      return fetched;
    });
  }

  /** A container has no home to write to, and the result does not depend on the cache. */
  private keep(write: () => void): void {
    try {
      write();
    } catch {
      this.notice(`cannot write to ${this.cache.folder}, so packages are not cached`);
    }
  }

  private client(repository: Repository): RegistryClient {
    return once(
      this.clients,
      repository.name,
      () => new RegistryClient(repository, this.logins, this.options.timeoutMs),
    );
  }
}
