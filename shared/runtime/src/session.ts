import {
  describeResource,
  formatFile,
  hostPathOf,
  nameOf,
  namespaceOf,
  type Problem,
  type Resource,
} from '@krm-fleet/kubernetes';
import { equal, type Mapping } from '@krm-fleet/yaml';
import { Budget } from './budget.ts';
import { changeOf, type Change } from './changes.ts';
import type { ConfigContext, Context } from './context.ts';
import type { Job, KrmFunction } from './define.ts';
import { FLEET_DIALECT } from './dialect.ts';
import { Files } from './files.ts';
import type { Host } from './host.ts';
import { EncryptedFiles } from './in-place/encrypted.ts';
import { fileOf } from './in-place/files.ts';
import { markPipelineConfigs } from './in-place/pipeline-configs.ts';
import { settle } from './in-place/settle.ts';
import { Workspace } from './in-place/workspace.ts';
import { newItem, type Item } from './item.ts';
import { Journal } from './journal.ts';
import type { Manifest } from './manifest.ts';
import { Preparer } from './prepare.ts';
import { Reporter } from './reporter.ts';
import { identityClashes, shapeFaults } from './resource-checks.ts';
import { ResourceSet } from './resource-set.ts';
import { Sources } from './sources.ts';
import { StepContext, type Run } from './step-context.ts';

export interface SessionOptions {
  /**
   * The result goes back into the files, and will be the next run's input. They stay apart, so two of
   * them may hold one identity if they did before, as environments do.
   */
  inPlace?: boolean;
  /** Keep the journal, for explanations. */
  explain?: boolean;
  /** For a run whose configs an earlier one has read. */
  sources?: Sources;
}

/** One run, whoever hosts it: load the manifests, prepare the jobs, run them, and render unless it `failed`. */
export class Session implements Run {
  readonly journal = new Journal();
  readonly resources = new ResourceSet(FLEET_DIALECT, this.journal);
  readonly sources: Sources;
  readonly reporter: Reporter;
  readonly secrets = new Set<string>();
  readonly inPlace: boolean;
  readonly context: Context;
  wasGivenInput = true;
  readonly workspace = new Workspace();
  readonly lastChecks: (() => void)[] = [];
  readonly budget: Budget;
  readonly manifests: Manifest[] = [];

  constructor(
    readonly host: Host,
    { inPlace = false, explain = false, sources = new Sources() }: SessionOptions = {},
  ) {
    this.inPlace = inPlace;
    this.budget = new Budget(host);
    this.journal.isOn = explain;
    this.sources = sources;
    this.reporter = new Reporter(sources);
    this.context = new StepContext(this, this.resources);
  }

  get problems(): readonly Problem[] {
    return this.reporter.problems;
  }

  get failed(): boolean {
    return this.reporter.errorCount > 0;
  }

  /** The resources that are in none of the input's files. */
  get added(): Item[] {
    return this.resources.items.filter(({ isNew }) => isNew);
  }

  /** The resources of the input's files that are gone. */
  removed(): Set<Resource> {
    const loaded = this.manifests.flatMap(({ resources }) => [...resources.keys()]);
    return new Set(loaded.filter((resource) => !this.resources.has(resource)));
  }

  /** Empty unless the journal is on. */
  changes(): Change[] {
    return this.journal.edits.map((edit) => changeOf(edit, this.sources, this.secrets));
  }

  load(manifest: Manifest): void {
    this.manifests.push(manifest);
    for (const stray of manifest.strays) this.reporter.add(stray);
    for (const [resource, origin] of manifest.resources) this.resources.add(newItem(resource, origin));
  }

  /** Checks a config, whose file names are relative to `folder`. Reports its faults and returns undefined if it has any. */
  prepare(fn: KrmFunction, config: Mapping, folder: string): Job | undefined {
    return this.configContext(config, folder).prepare(fn, config);
  }

  configContext(config: Mapping, folder: string): ConfigContext {
    return new Preparer(this, new Files(folder, this, hostPathOf(config)));
  }

  /** Runs the jobs in order, until one fails. Never throws: what went wrong is in `problems`. */
  async run(jobs: readonly Job[]): Promise<void> {
    const edits = jobs.some((job) => !job.readOnly);
    for (const job of jobs) this.freezeOwnConfig(job.config);
    if (edits && this.inPlace)
      this.workspace.survey(this.resources, [
        ...jobs.map(({ config }) => config),
        ...markPipelineConfigs(this.resources),
      ]);
    const encrypted = new EncryptedFiles(this.resources, this.workspace);
    // sops may have encrypted even the kind and the name.
    for (const resource of edits ? this.resources.editable : [])
      if (!this.workspace.isInEncryptedFile(resource))
        for (const fault of shapeFaults(resource)) this.reporter.addThrown(fault);
    const namesakes = this.inPlace ? this.namesakesInOtherFiles() : new Map<Resource, Resource>();
    this.resources.settle();
    for (const job of jobs) await this.context.run(job);
    this.checkLast();
    if (!edits || this.failed) return;
    if (this.inPlace && !this.workspace.hasRunProgram && (jobs.length > 1 || jobs[0]?.chains))
      await settle(jobs, this, this.resources);
    if (!this.failed) encrypted.protect(this.reporter.report);
    if (!this.failed) this.reportClashes(namesakes);
  }

  /** Runs the checks that steps have put off. */
  checkLast(): void {
    if (!this.failed) for (const check of this.lastChecks) check();
  }

  /** kpt sends the config file among the items, and renders in place. */
  private freezeOwnConfig(config: Mapping): void {
    for (const resource of this.resources.all) {
      if (
        resource.kind !== config.kind ||
        nameOf(resource) !== nameOf(config) ||
        namespaceOf(resource) !== namespaceOf(config)
      )
        continue;
      if (equal({ ...resource, metadata: null }, { ...config, metadata: null }))
        this.resources.freeze(resource);
    }
  }

  /** From each resource to the first one that has its identity. */
  private namesakesInOtherFiles(): Map<Resource, Resource> {
    const fileWith = (resource: Resource): string => fileOf(this.resources.itemOf(resource));
    const apart = identityClashes(this.resources).filter(
      ([first, second]) => fileWith(first) !== fileWith(second),
    );
    return new Map(apart.map(([first, second]) => [second, first]));
  }

  private reportClashes(namesakes: ReadonlyMap<Resource, Resource>): void {
    for (const [first, second] of identityClashes(this.resources)) {
      if (namesakes.get(second) === (namesakes.get(first) ?? first)) continue;
      const [was] = this.resources.previousIds(first);
      const other = [
        was?.namespace && `from namespace ${was.namespace}`,
        formatFile(this.sources.locate(first)),
      ];
      this.reporter.report.error(
        `two resources end up as ${describeResource(second)}, and one would overwrite the other` +
          ` (the other one: ${other.filter(Boolean).join(', ') || 'generated'}); rename, exclude or remove one`,
        second,
        [],
        { code: 'duplicate-resource' },
      );
    }
  }
}
