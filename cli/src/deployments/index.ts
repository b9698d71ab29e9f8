import type { Problem } from '@krm-fleet/kubernetes';
import { Builder, type BuildOptions, type Engines } from '@krm-fleet/kustomize';
import { engines as ownEngines } from '@krm-fleet/pipeline';
import type { Item } from '@krm-fleet/runtime';
import type { FoundFile } from '../files/find.ts';
import type { FolderHost } from '../files/folder-host.ts';
import { Cluster } from './cluster.ts';
import { deploymentsOf, type Tools } from './declared.ts';
import { isDeployer, mapsAt, mayHoldDeployer, textAt } from './deployer.ts';
import { Deployment } from './deployment.ts';
import { Discovery } from './discovery.ts';
import { Locator, sourcesOf } from './locator.ts';
import { SourceFiles } from './sources.ts';

export type { Deployment, Rendering } from './deployment.ts';
export type { SourceFiles } from './sources.ts';

export interface Repository {
  host: FolderHost;
  /** From `findFiles`. */
  files: readonly FoundFile[];
  /** The folders from which a deployer's path may start, the likeliest first. */
  roots: readonly string[];
  /** The URLs by which a deployer may name it. */
  remotes: readonly string[];
}

export interface Deployments {
  /** By name. */
  all: Deployment[];
  /** On the deployers that name nothing to build here. */
  notes: Problem[];
  sources: SourceFiles;
  /** A kustomization that another includes, built for itself. Undefined if the folder has none. */
  alone: (folder: string) => Deployment | undefined;
  builder: Builder;
}

export interface Means {
  engines?: Engines;
  /** The same repository in another state. A file is parsed again only if its real path is among `changed`. */
  earlier?: { found: Deployments; changed: ReadonlySet<string> } | undefined;
}

/**
 * What a repository deploys: each folder that a Flux Kustomization or an Argo CD Application names, and each
 * kustomization that neither those nor another kustomization include. It reads only through the host.
 * Throws InputError.
 */
export async function findDeployments(
  repository: Repository,
  options: BuildOptions,
  { engines = ownEngines, earlier }: Means = {},
): Promise<Deployments> {
  const { host, files, roots, remotes } = repository;
  const builder = new Builder(host, engines, options);
  if (earlier) builder.loader.reuseFiles(earlier.found.builder.loader, earlier.changed);
  const sources = new SourceFiles(files, host, builder);
  const holders = sources.filter(mayHoldDeployer);
  const written = holders.flatMap((file) =>
    sources.resourcesIn(file).flatMap((item) => (isDeployer(item.value) ? { file, item } : [])),
  );
  const telling = [
    ...new Set([
      ...holders,
      ...settingsFiles(
        sources,
        written.map(({ item }) => item),
      ),
    ]),
  ];
  const objects = new Map(telling.map((file) => [file, sources.resourcesIn(file)]));

  const asWritten = new Cluster('');
  asWritten.add([...objects.values()].flat());
  const named = written.flatMap(({ item }) => sourcesOf(item.value, asWritten));
  const tools: Tools = {
    host,
    locator: new Locator(named, roots, remotes, host),
    dialect: options.dialect ?? 'kustomize',
    builder,
    fluxBuilder: options.unrestricted
      ? builder
      : new Builder(host, engines, { ...options, unrestricted: true }),
  };

  tools.fluxBuilder.loader.reuseFiles(builder.loader, new Set());

  // What the deployers seem to cover says where to start. Only their builds say what they do cover.
  const deployers = written.map(({ file, item }) => {
    const { deployments } = deploymentsOf({ item, parent: undefined, isFinal: false }, asWritten, tools);
    return { file, item, covers: filesOf(deployments) };
  });
  const covered = new Set(deployers.flatMap(({ covers }) => [...covers]));
  const isFree = (file: FoundFile): boolean => sources.isLoose(file) && !covered.has(file.path);
  const everywhere = new Cluster('');
  const tellingPaths = new Set(telling.map(({ path }) => path));
  const discovery = new Discovery(tools, everywhere, (path) => tellingPaths.has(path));
  for (const file of telling.filter(isFree))
    for (const cluster of [everywhere, discovery.clusterOf(file.name)]) cluster.add(objects.get(file) ?? []);

  await discovery.addTops(sources.tops.filter(({ file }) => !covered.has(file)).map(({ folder }) => folder));
  await discovery.addDeployers(
    deployers.filter(({ file }) => isFree(file)).map(({ item }) => item),
    true,
  );
  // Left are those that apply themselves, as a bootstrap does, and those whose build fails.
  const appliesItself = ({ file, covers }: (typeof deployers)[number]): number =>
    Number(covers.has(file.path));
  for (const { file, item } of deployers.toSorted((a, b) => appliesItself(b) - appliesItself(a)))
    if (!isFree(file) && !discovery.builtFiles.has(file.path)) await discovery.addDeployers([item], false);
  const reached = filesOf([...discovery.deployments]);
  await discovery.addTops(
    sources.tops.filter(({ file }) => covered.has(file) && !reached.has(file)).map(({ folder }) => folder),
  );

  const all = withoutCoveredTops([...discovery.deployments], sources);
  nameApart(all);
  for (const deployment of all) deployment.builder.plan([deployment.target]);
  const alone = (folder: string): Deployment | undefined =>
    builder.topOf(folder) &&
    new Deployment(folder, builder, folder, tools.dialect, new Cluster(folder, everywhere));
  return {
    all: all.sort((a, b) => (a.name < b.name ? -1 : 1)),
    notes: discovery.notes,
    sources,
    alone,
    builder,
  };
}

function filesOf(deployments: readonly Deployment[]): Set<string> {
  return new Set(deployments.flatMap(({ files }) => [...files]));
}

/** The files that may hold a Flux source, or what a `substituteFrom` names. */
function settingsFiles(sources: SourceFiles, deployers: readonly Item[]): FoundFile[] {
  if (deployers.length === 0) return [];
  const from = deployers.flatMap(({ value }) => mapsAt(value, ['spec', 'postBuild', 'substituteFrom']));
  const names = [...new Set(from.flatMap((source) => textAt(source, ['name']) ?? []))];
  return sources.filter(
    (text) => /GitRepository|ArtifactGenerator/.test(text) || names.some((name) => text.includes(name)),
  );
}

/** A path that an overlay has patched leads to a folder that seemed to stand alone. */
function withoutCoveredTops(all: Deployment[], { tops }: SourceFiles): Deployment[] {
  const declared = filesOf(all.filter(({ declaration }) => declaration));
  const covered = new Set(tops.filter(({ file }) => declared.has(file)).map(({ folder }) => folder));
  return all.filter(({ declaration, folder }) => declaration || !covered.has(folder));
}

/** Clusters that share a folder may give its deployer one name. */
function nameApart(all: readonly Deployment[]): void {
  const counts = new Map<string, number>();
  for (const { name } of all) counts.set(name, (counts.get(name) ?? 0) + 1);
  for (const deployment of all)
    if ((counts.get(deployment.name) ?? 0) > 1)
      deployment.name = deployment.name.replace(/\)$/, () => ` in ${deployment.cluster.name})`);
}
