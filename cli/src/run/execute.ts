import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { nodeHost, readText } from '@krm-fleet/host-node';
import { isCrd, type Resource } from '@krm-fleet/kubernetes';
import {
  Manifest,
  Session,
  assertWithinLimit,
  defaultInputs,
  noteUnreadInputs,
  readConfigs,
  type Host,
  type Job,
} from '@krm-fleet/runtime';
import { prepareAny } from '@krm-fleet/pipeline';
import type { Mapping } from '@krm-fleet/yaml';
import { UsageError } from '../command.ts';
import { findFiles, type FoundFile } from '../files/find.ts';
import { readManifests, type ManifestFile } from '../files/read.ts';
import type { Progress } from '../progress.ts';
import { AppFolder } from './app-folder.ts';
import { concealFormerCopies, concealSharedTexts } from './conceal.ts';
import { folderForGenerated } from './generated.ts';
import { isKptfile, kptfileJobs } from './kptfile.ts';
import type { Options } from './options.ts';
import { Orphans } from './orphans.ts';
import { refuseOwnResources } from './own-resources.ts';
import { refuseRepeatedApps } from './repeated-apps.ts';

/** Reads the configs and the files, and runs the one over the other, in memory. Faults go to `session.problems`. */
export class Execution {
  readonly session: Session;
  readonly files: ManifestFile[] = [];
  readonly texts = new Map<string, string>();
  configs: Mapping[] = [];
  /** Every file that the paths lead to, with or without resources. */
  found: FoundFile[] = [];
  /** The real path of the config's folder, unless it came through a pipe. */
  configFolder: string | undefined;
  private apps: AppFolder | undefined;

  constructor(
    private readonly options: Options,
    private readonly progress: Progress,
  ) {
    const { enablePlugins, enableExec, containerNetwork, mounts, env, asCurrentUser } = options.build;
    const allowed = { enablePlugins, enableExec, containerNetwork, mounts, env, asCurrentUser };
    this.session = new Session(Object.create(nodeHost, { allowed: { value: allowed } }) as Host, options);
  }

  /** `morePaths` are read as if they had been named too. */
  async run(morePaths: readonly string[] = []): Promise<void> {
    const { session, options } = this;
    const jobs = session.reporter.attempt(() => this.loadAndPrepare(morePaths));
    if (!jobs) return;
    if (options.write && this.files.some((file) => !isOnDisk(file)))
      throw new UsageError('--write needs files or folders; it cannot rewrite standard input or a pipe');
    if (options.paths.length > 0 && !session.failed && session.resources.size === 0)
      if (!jobs.some((job) => job.generates || job.mayGenerate))
        session.reporter.report.warning('found no resources', undefined, [], { code: 'no-resources' });

    refuseOwnResources(session, jobs, this.files, options);
    concealSharedTexts(session, this.files);
    refuseRepeatedApps(session, jobs, this.apps !== undefined);
    session.workspace.folder = this.defaultFolder;
    this.progress.update('running');
    await session.run(jobs);
    concealFormerCopies(session);
  }

  /** Where a new resource is saved. */
  folderFor(resource: Resource): string {
    return this.apps && this.options.paths.length === 0 ? this.apps.folderOf(resource) : this.defaultFolder;
  }

  /** The real path of the folder whose config generated this. */
  ownerFolderOf(resource: Resource): string | undefined {
    return this.apps ? realpathSync.native(this.apps.folderOf(resource)) : this.configFolder;
  }

  private get defaultFolder(): string {
    return this.apps && this.options.paths.length === 0 ? this.apps.name : folderForGenerated(this.options);
  }

  /** Returns the real paths of the files that they are in. */
  private readConfigs(): ReadonlySet<string> {
    const { config: name, given } = this.options;
    const type = given || name === '-' ? undefined : nodeHost.stat(name)?.type;
    if (type === 'folder') {
      this.apps = new AppFolder(name, this.session);
      this.configs = [...this.apps.apps.keys()];
      this.configFolder = realpathSync.native(name);
      return this.apps.ownFiles;
    }
    this.configs = given ? [given] : readConfigs(this.session, name);
    if (type !== 'file') return new Set();
    const path = realpathSync.native(name);
    this.configFolder = dirname(path);
    return new Set([path]);
  }

  private loadAndPrepare(morePaths: readonly string[]): Job[] {
    const { session } = this;
    const { config: configPath, paths } = this.options;
    const folder = dirname(configPath);
    const ownFiles = this.readConfigs();
    const { configs, apps } = this;
    const earlierOutput = apps && this.options.inPlace && paths.length === 0 ? apps.generatedFiles : [];
    const named = [...paths, ...morePaths, ...earlierOutput.map(({ name }) => name)];
    this.found = findFiles(named).filter(({ path }) => !ownFiles.has(path));
    assertWithinLimit(this.found, nodeHost);

    // A config may take a file from the named input; a folder is read after it, to leave out what it took.
    const firstOfFolder = this.found.findIndex(({ named }) => !named);
    const early = firstOfFolder < 0 ? this.found : this.found.slice(0, firstOfFolder);
    this.load(early);
    const jobs = configs.flatMap((config) => {
      const ownFolder = apps?.apps.get(config) ?? folder;
      const context = session.configContext(config, ownFolder);
      if (isKptfile(config)) return kptfileJobs(config, this.found, context);
      const job = prepareAny(config, context);
      return (job && apps?.confined(job, ownFolder, paths.length === 0)) ?? job ?? [];
    });
    this.load(this.found.slice(early.length).filter((file) => file.named || !this.belongsToConfig(file)));

    if (paths.length > 0) for (const job of jobs) noteUnreadInputs(session, job);
    else if (!session.failed && !apps && !this.runsOnNothing(jobs)) {
      const inputs = defaultInputs(session, jobs, folder);
      if (configPath === '-' && inputs.some(({ path }) => path === '-'))
        throw new UsageError('with the config on standard input, name the files or folders after it');
      const unique = new Map(inputs.map((input) => [input.path, { ...input, named: true }]));
      for (const { path } of this.found) unique.delete(path);
      this.load([...unique.values()]);
    }
    const generates = jobs.some((job) => job.generates);
    if (this.options.inPlace && this.configFolder && (generates || jobs.some((job) => job.mayGenerate)))
      this.loadOrphans(new Orphans(this.configFolder, configs, !generates));
    return jobs;
  }

  /** An outside function gets what is piped in, if anything is. */
  private runsOnNothing(jobs: readonly Job[]): boolean {
    if (!jobs.some((job) => job.mayGenerate) || jobs.some((job) => job.inputs?.length)) return false;
    return this.options.config === '-' || !nodeHost.hasPipedInput() || readText('-').text.trim() === '';
  }

  private loadOrphans(orphans: Orphans): void {
    const read = new Set([...this.found, ...this.files].map(({ path }) => path));
    this.load(orphans.filesIn(this.defaultFolder, read));
    const gone = this.files.flatMap((file) => orphans.ownersOf(file));
    if (this.apps) this.apps.noteGone(gone);
    else for (const { owner } of gone) this.session.workspace.goneOwners.add(owner);
  }

  /** A patch, say. A CRD that the config learns from is still there to be deployed. */
  private belongsToConfig({ name, path }: FoundFile): boolean {
    if (!this.session.sources.configFiles.has(path)) return false;
    return ![...new Manifest(name, readText(path, name).text).resources.keys()].some(isCrd);
  }

  private load(found: readonly FoundFile[]): void {
    const { files, problems, texts } = readManifests(found, this.progress, this.session.budget);
    for (const problem of problems) this.session.reporter.add(problem);
    for (const [name, text] of texts) this.texts.set(name, text);
    for (const file of files) {
      this.files.push(file);
      this.session.load(file.manifest);
    }
  }
}

/** False for standard input and pipes, which can be neither rewritten nor read twice. */
export function isOnDisk({ path, named }: Omit<FoundFile, 'name'>): boolean {
  return !named || (path !== '-' && existsSync(path) && statSync(path).isFile());
}
