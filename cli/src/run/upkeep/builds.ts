import { repositoryAround } from '../../deployments/around.ts';
import { findDeployments, type Deployment, type Deployments } from '../../deployments/index.ts';
import { diskHost } from '../../files/folder-host.ts';
import type { Options } from '../options.ts';
import type { Tree } from './tree.ts';
import type { Run } from './trial.ts';
import { watchedEngines, type Watcher } from './watch.ts';

export interface WatchedBuild {
  deployment: Deployment;
  run: Run;
}

/** What the folders around a run deploy, in one state of their files. */
export class Builds {
  private constructor(
    readonly found: Deployments,
    /** By keys that are the same in every state. */
    readonly all: ReadonlyMap<string, WatchedBuild>,
  ) {}

  /** `secrets` gains what the builds copy out of Secrets. `disk` has parsed the files that the tree leaves alone. */
  static async of(
    tree: Tree,
    roots: readonly string[],
    { paths, build }: Options,
    secrets: Set<string>,
    disk?: Builds,
  ): Promise<Builds> {
    let current: Watcher | undefined;
    const found = await findDeployments(repositoryAround(roots, paths, tree.host), build, {
      engines: watchedEngines(() => current),
      earlier: disk && { found: disk.found, changed: tree.changed },
    });
    const entries = found.all.map((deployment): [string, WatchedBuild] => {
      const { builder, target, folder, declaration, cluster } = deployment;
      const run: Run = async (watcher, trace = false) => {
        current = watcher;
        // A partial build takes no base from an earlier one, so every step is seen.
        const pass = await builder.buildIn(build.dialect ?? 'kustomize', target, { trace, partial: true });
        current = undefined;
        for (const secret of pass.secrets) secrets.add(secret);
        return pass;
      };
      const key = [folder, cluster.name, declaration && tree.sourceKey(declaration.item)];
      return [JSON.stringify(key), { deployment, run }];
    });
    return new Builds(found, new Map(entries));
  }

  /** The keys of those that read one of these real paths, or are declared there. */
  reading(paths: ReadonlySet<string>): string[] {
    return [...this.all].flatMap(([key, { deployment }]) => {
      const declared = deployment.declaration && diskHost.realpath(deployment.place().file ?? '');
      return [...deployment.files, declared ?? ''].some((path) => paths.has(path)) ? [key] : [];
    });
  }
}
