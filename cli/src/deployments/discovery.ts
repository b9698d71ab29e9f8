import { dirname } from 'node:path';
import { InputError, describeResource, type Problem } from '@krm-fleet/kubernetes';
import type { Item } from '@krm-fleet/runtime';
import { equal } from '@krm-fleet/yaml';
import { Cluster } from './cluster.ts';
import { deploymentsOf, type Tools } from './declared.ts';
import { isDeployer, isFluxKustomization } from './deployer.ts';
import { Deployment, type Declaration } from './deployment.ts';

/** A name with a variable in it can go on growing. */
const MAX_LEVELS = 50;

interface Declared {
  declaration: Declaration;
  made: Deployment[];
}

/** Follows deployers from build to build, since a parent may patch its children or give them variables. */
export class Discovery {
  readonly deployments = new Set<Deployment>();
  readonly notes: Problem[] = [];
  /** The real paths of the files that have been built. */
  readonly builtFiles = new Set<string>();
  private readonly declared = new Map<Cluster, Map<string, Declared>>();
  private readonly folderClusters = new Map<string, Cluster>();

  constructor(
    private readonly tools: Tools,
    /** Holds the objects of all clusters, and of none. */
    private readonly everywhere: Cluster,
    /** Whether a file may hold a deployer, or something that one reads. */
    private readonly isTelling: (path: string) => boolean,
  ) {}

  async addTops(folders: readonly string[]): Promise<void> {
    const { builder, dialect } = this.tools;
    const tops = folders.map(
      (each) => new Deployment(each, builder, each, dialect, new Cluster(each, this.everywhere)),
    );
    for (const top of tops) this.deployments.add(top);
    await this.follow(tops);
  }

  /** Files that are applied as they are belong with the others of their folder. */
  clusterOf(file = '.'): Cluster {
    const folder = dirname(file);
    let cluster = this.folderClusters.get(folder);
    if (!cluster) this.folderClusters.set(folder, (cluster = new Cluster(folder, this.everywhere)));
    return cluster;
  }

  /** For deployers as their files have them. */
  async addDeployers(items: readonly Item[], isFinal: boolean): Promise<void> {
    await this.follow(
      items.flatMap((item) =>
        this.declare({ item, parent: undefined, isFinal }, this.clusterOf(item.origin?.file)),
      ),
    );
  }

  private async follow(first: readonly Deployment[]): Promise<void> {
    for (let [level, depth] = [first, 0]; level.length > 0; depth++) {
      const [deepest] = level;
      if (deepest && depth > MAX_LEVELS)
        throw InputError.at(
          deepest.place(),
          'over-limit',
          `deployers are nested past the limit of ${MAX_LEVELS} levels`,
        );
      const found: [Deployment, Item[]][] = [];
      for (const deployment of level) {
        const { files, cluster, declaration } = deployment;
        if (![...files].some(this.isTelling) && !(declaration && isFluxKustomization(declaration.item.value)))
          continue;
        const { items, failed } = await deployment.render({ trace: true });
        if (!failed) for (const file of files) this.builtFiles.add(file);
        for (const each of [cluster, this.everywhere]) each.add(items);
        found.push([deployment, items.filter(({ value }) => isDeployer(value))]);
      }
      level = found.flatMap(([parent, items]) =>
        items.flatMap((item) => this.declare({ item, parent, isFinal: true }, parent.cluster)),
      );
    }
  }

  private declare(declaration: Declaration, cluster: Cluster): Deployment[] {
    const known = this.declared.get(cluster) ?? new Map<string, Declared>();
    this.declared.set(cluster, known);
    const { item, parent } = declaration;
    const id = describeResource(item.value);
    const earlier = known.get(id);
    // One that applies itself is first met as its file has it, and then as it is built.
    const isItself = earlier?.declaration.parent === undefined && !!parent && earlier?.made.includes(parent);
    const isSame = earlier && equal(earlier.declaration.item.value.spec, item.value.spec);
    if (earlier && !isItself && (isSame || parent)) return [];
    if (isItself) for (const deployment of earlier?.made ?? []) this.deployments.delete(deployment);

    const { deployments: made, notes } = deploymentsOf(declaration, cluster, this.tools);
    known.set(id, { declaration, made });
    this.notes.push(...notes);
    for (const deployment of made) this.deployments.add(deployment);
    return made;
  }
}
