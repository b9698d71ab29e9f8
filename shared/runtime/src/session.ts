import {
  InputError,
  Inventory,
  describeResource,
  isResource,
  nameOf,
  namespaceOf,
  type Resource,
} from '@krm-fleet/kubernetes';
import { clone, equal, type Mapping } from '@krm-fleet/yaml';
import { ChangeLog, changeAsProblem, type Change } from './changes.ts';
import type { Context, Job, KrmFunction } from './define.ts';
import { createLog, type Log } from './log.ts';
import type { Manifest } from './manifest.ts';
import { Preparer } from './prepare.ts';
import { formatFile, type Problem } from './problem.ts';
import { Reporter } from './reporter.ts';
import { identityClashes, shapeFaults } from './resource-checks.ts';
import { Sources } from './sources.ts';

/** One run, whoever hosts it: load the manifests, prepare the jobs, run them, and render unless it `failed`. */
export class Session {
  readonly inventory = new Inventory();
  readonly sources = new Sources();
  readonly reporter = new Reporter(this.sources);
  readonly manifests: Manifest[] = [];
  /** Generated resources, each with the file that its function suggests. */
  readonly added = new Map<Resource, string | undefined>();
  readonly removed = new Set<Resource>();
  /** Texts that were copied out of Secrets. */
  readonly secrets = new Set<string>();
  private changeLog: ChangeLog | undefined;

  constructor(private readonly log: Log = createLog()) {}

  get problems(): readonly Problem[] {
    return this.reporter.problems;
  }

  get failed(): boolean {
    return this.reporter.errorCount > 0;
  }

  /** Empty unless `run` was asked to track changes. */
  get changes(): readonly Change[] {
    return this.changeLog?.changes ?? [];
  }

  load(manifest: Manifest): void {
    this.manifests.push(manifest);
    for (const stray of manifest.strays) this.reporter.add(stray);
    for (const [resource, origin] of manifest.resources) {
      this.sources.register(resource, origin);
      this.inventory.add(resource);
    }
  }

  /** Checks a config, whose file names are relative to `folder`. Reports its faults and returns undefined if it has any. */
  prepare(fn: KrmFunction, config: Mapping, folder: string): Job | undefined {
    return new Preparer(this, config, folder).prepare(fn, config);
  }

  /**
   * Runs the jobs in order, until one fails. Never throws: what went wrong is in `problems`.
   * With `inPlace` the files stay apart, so two of them may hold one identity if they did before, as environments do.
   */
  async run(jobs: readonly Job[], { trackChanges = false, inPlace = false } = {}): Promise<void> {
    const edits = jobs.some((job) => !job.readOnly);
    for (const job of jobs) this.freezeOwnConfig(job.config);
    if (edits)
      for (const fault of this.inventory.editable.flatMap(shapeFaults)) this.reporter.addThrown(fault);
    const twins = inPlace ? this.twinsInOtherFiles() : new Map<Resource, Resource>();
    if (trackChanges) this.trackChanges();
    for (const job of jobs) await this.runJob(job, []);
    if (edits && !this.failed) this.reportClashes(twins);
  }

  private async runJob(job: Job, outerSteps: string[]): Promise<void> {
    if (this.failed) return;
    const steps = [...outerSteps, job.name];
    const started = Date.now();
    if (job.explain) this.trackChanges();
    const changesBefore = this.changes.length;
    try {
      await job.run(this.contextFor(steps));
      this.changeLog?.record(steps.join(' > '), undefined);
    } catch (error) {
      this.log.debug({ err: error }, 'step failed');
      this.reporter.addThrown(error, job.config);
    }
    if (job.explain && !this.failed)
      for (const change of this.changes.slice(changesBefore)) this.reporter.add(changeAsProblem(change));
    this.log.info(
      { step: job.name, resources: this.inventory.all.length, ms: Date.now() - started },
      'step done',
    );
  }

  private contextFor(steps: string[]): Context {
    const step = steps.join(' > ');
    let currentRule: string | undefined;
    return {
      resources: this.inventory,
      report: this.reporter.report,
      log: this.log,
      add: (resource, file) => this.add(resource, file),
      remove: (resources) => this.remove(resources),
      rule: (name, work) => {
        const outer = currentRule;
        this.changeLog?.record(step, outer);
        currentRule = name;
        const result = work();
        this.changeLog?.record(step, name);
        currentRule = outer;
        return result;
      },
      because: (container, key, rule) => this.changeLog?.because(container, key, rule),
      conceal: (text) => {
        if (text !== '') this.secrets.add(text);
      },
      run: (job) => this.runJob(job, steps),
    };
  }

  private trackChanges(): void {
    this.changeLog ??= new ChangeLog(this.inventory, this.sources, this.secrets);
  }

  private add(generated: object, file: string | undefined): Resource {
    const resource = clone(generated);
    if (!isResource(resource))
      throw new InputError('a generated resource needs an apiVersion and a kind', generated);
    this.inventory.add(resource);
    this.added.set(resource, file);
    return resource;
  }

  private remove(resources: readonly Resource[]): void {
    this.inventory.remove(new Set(resources));
    for (const resource of resources) if (!this.added.delete(resource)) this.removed.add(resource);
  }

  /** kpt sends the config file among the items, and renders in place. */
  private freezeOwnConfig(config: Mapping): void {
    for (const resource of this.inventory.all) {
      if (
        resource.kind !== config.kind ||
        nameOf(resource) !== nameOf(config) ||
        namespaceOf(resource) !== namespaceOf(config)
      )
        continue;
      if (equal({ ...resource, metadata: null }, { ...config, metadata: null }))
        this.inventory.freeze(resource);
    }
  }

  private twinsInOtherFiles(): Map<Resource, Resource> {
    const fileOf = (resource: Resource): string | undefined => this.sources.originOf(resource)?.file;
    const apart = identityClashes(this.inventory).filter(
      ([first, second]) => fileOf(first) !== fileOf(second),
    );
    return new Map(apart.map(([first, second]) => [second, first]));
  }

  private reportClashes(twins: ReadonlyMap<Resource, Resource>): void {
    for (const [first, second] of identityClashes(this.inventory)) {
      if (twins.get(second) === (twins.get(first) ?? first)) continue;
      const [was] = this.inventory.previousIds(first);
      const other = [
        was?.namespace && `from namespace ${was.namespace}`,
        formatFile(this.sources.locate(first)),
      ];
      this.reporter.report.error(
        `two resources end up as ${describeResource(second)}, and one would overwrite the other` +
          ` (the other one: ${other.filter(Boolean).join(', ') || 'generated'}); rename, exclude or remove one`,
        second,
      );
    }
  }
}
