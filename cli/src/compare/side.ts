import { dirname, relative } from 'node:path';
import { isCrd, isForTools, nameOf, type Problem, type Resource } from '@krm-fleet/kubernetes';
import { parseFile, problemsOf, InputError, type Item } from '@krm-fleet/runtime';
import { repositoryAround, selectionOf } from '../deployments/around.ts';
import { findDeployments, type Deployment, type Deployments, type Rendering } from '../deployments/index.ts';
import { findFiles, type FoundFile } from '../files/find.ts';
import type { FolderHost } from '../files/folder-host.ts';
import type { Options } from './options.ts';

/** What one build gives on one side. */
export type Built = Pick<Rendering, 'items' | 'problems' | 'failed' | 'secrets'> &
  Partial<Pick<Rendering, 'uses'>>;

export const nothingBuilt = (): Built => ({ items: [], problems: [], failed: false, secrets: new Set() });

/** What the revision deploys, or the working tree. */
export class Side {
  private readonly deployments: Map<string, Deployment>;
  private knownCrds: Resource[] | undefined;

  private constructor(
    private readonly host: FolderHost,
    private readonly found: Deployments,
    private readonly named: readonly FoundFile[],
    /** The names of the builds that the named paths take part in. */
    readonly selected: readonly string[],
  ) {
    this.deployments = new Map(found.all.map((deployment) => [deployment.name, deployment]));
  }

  /** `other` has read the files that are not among `changed`. Throws InputError. */
  static async of(
    inner: FolderHost,
    root: string,
    { paths, build }: Options,
    changed: ReadonlySet<string>,
    other?: Side,
  ): Promise<Side> {
    const present = paths.filter((path) => inner.stat(path));
    const repository = repositoryAround([relative('.', root) || '.'], present, inner);
    const { host } = repository;
    const found = await findDeployments(repository, build, {
      earlier: other && { found: other.found, changed },
    });
    const named = findFiles(present, host);
    const { takesPart } = selectionOf(named, present, host);
    return new Side(
      host,
      found,
      named,
      found.all.filter(takesPart).map(({ name }) => name),
    );
  }

  /** A kustomization that has gained or lost an overlay is still there to be compared. */
  deploymentNamed(name: string): Deployment | undefined {
    return this.deployments.get(name) ?? this.found.alone(name);
  }

  /** Those that may say which fields cannot change. */
  get crds(): Resource[] {
    const { sources } = this.found;
    return (this.knownCrds ??= sources
      .filter((text) => text.includes('oldSelf'))
      .flatMap((file) => sources.resourcesIn(file).map(({ value }) => value))
      .filter(isCrd));
  }

  /** The resources of the changed files that no build uses, by folder. */
  plainFiles(changed: ReadonlySet<string>): Map<string, Built> {
    const { sources, all } = this.found;
    const folders = new Map<string, Built>();
    for (const file of this.named) {
      if (!changed.has(file.path) || !sources.isLoose(file) || all.some(({ files }) => files.has(file.path)))
        continue;
      const name = dirname(file.path);
      const built = folders.get(name) ?? nothingBuilt();
      const items = sources.resourcesIn(file);
      built.items = built.items.concat(items.filter(isDeployed));
      if (items.length === 0) built.problems.push(...this.faultsOf(file.path, file.name));
      built.failed = built.problems.length > 0;
      folders.set(name, built);
    }
    return folders;
  }

  private faultsOf(path: string, name: string): Problem[] {
    try {
      const { text } = this.host.readText(path, name);
      if (/^apiVersion:|"apiVersion"\s*:/m.test(text)) parseFile(name, text);
      return [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return problemsOf(error);
    }
  }
}

function isDeployed({ value }: Item): boolean {
  return !isForTools(value) && (nameOf(value) !== '' || 'spec' in value);
}
