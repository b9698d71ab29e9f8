import { InputError, isResource, type Problem, type Resource } from '@krm-fleet/kubernetes';
import { clone, type Key } from '@krm-fleet/yaml';
import { changeAsProblem, changeOf } from './changes.ts';
import type { Context, Part, Report } from './context.ts';
import type { Job } from './define.ts';
import type { Dialect } from './dialect.ts';
import type { Host, Log } from './host.ts';
import type { Workspace } from './in-place/workspace.ts';
import { newItem, traceAt } from './item.ts';
import type { Cause, Journal } from './journal.ts';
import type { Reporter } from './reporter.ts';
import { ResourceSet } from './resource-set.ts';
import type { Sources } from './sources.ts';

/** What all the steps of a run share. */
export interface Run {
  readonly host: Host;
  readonly sources: Sources;
  readonly reporter: Reporter;
  readonly journal: Journal;
  /** Texts that were copied out of Secrets. */
  readonly secrets: Set<string>;
  readonly inPlace: boolean;
  readonly wasGivenInput: boolean;
  readonly workspace: Workspace;
  readonly lastChecks: (() => void)[];
}

/** Runs steps over one set of resources, and tells the journal why they change. */
export class StepContext implements Context {
  readonly dialect: Dialect;
  readonly report: Report;
  readonly log: Log;

  constructor(
    private readonly shared: Run,
    readonly resources: ResourceSet,
  ) {
    this.dialect = resources.dialect;
    this.report = shared.reporter.report;
    this.log = shared.host.log;
  }

  get inPlace(): boolean {
    return this.shared.inPlace;
  }

  get workspace(): Workspace {
    return this.shared.workspace;
  }

  get wasGivenInput(): boolean {
    return this.shared.wasGivenInput;
  }

  get problems(): readonly Problem[] {
    return this.shared.reporter.problems;
  }

  get explains(): boolean {
    return this.shared.journal.isOn;
  }

  get failed(): boolean {
    return this.shared.reporter.errorCount > 0;
  }

  // Bound, since functions take them out of the context.
  readonly add = (generated: object, file?: string, from?: Part): Resource => {
    const resource = clone(generated);
    if (!isResource(resource))
      throw new InputError('a generated resource needs an apiVersion and a kind', generated);
    const item = Object.assign(newItem(resource, this.originOf(from)), { isNew: true, suggestedFile: file });
    this.resources.add(item);
    this.shared.journal.added(item);
    return resource;
  };

  readonly remove = (resources: readonly Resource[]): void => {
    for (const resource of resources) {
      this.shared.journal.removed(this.resources.itemOf(resource));
      this.resources.remove(resource);
    }
  };

  readonly rule = <T>(rule: string, work: () => T, from?: Part): T => {
    const { journal } = this.shared;
    this.enter({ step: journal.cause.step, rule, origin: journal.isOn ? this.originOf(from) : undefined });
    try {
      return work();
    } finally {
      this.leave();
    }
  };

  readonly because: Context['because'] = (container, key, rule, from, sources) => {
    const { journal } = this.shared;
    if (!journal.isOn) return;
    const origin = this.originOf(from);
    journal.because(container, key, {
      ...(rule && { rule }),
      ...(origin && { origin }),
      sources: sources?.map(({ resource, path }) => traceAt(this.resources.itemOf(resource), path)),
    });
  };

  readonly forward = (problems: readonly Problem[]): void => {
    for (const problem of problems) this.shared.reporter.add(problem);
  };

  readonly conceal = (text: string): void => {
    if (text !== '') this.shared.secrets.add(text);
  };

  readonly checkLast = (check: () => void): void => void this.shared.lastChecks.push(check);

  readonly branch = (dialect = this.dialect): Context =>
    new StepContext(this.shared, new ResourceSet(dialect, this.shared.journal));

  readonly run = async (job: Job): Promise<void> => {
    if (this.failed) return;
    const { journal, reporter, sources, secrets } = this.shared;
    const [started, editsBefore] = [Date.now(), journal.edits.length];
    if (job.explain) journal.isOn = true;
    const step = [journal.cause.step, job.name].filter(Boolean).join(' > ');
    const [where, ...path] = job.from ?? [job.config];
    this.enter({ step, origin: journal.isOn ? sources.originOf(where, path) : undefined });
    try {
      await job.run(this);
    } catch (error) {
      this.log.debug({ err: error }, 'step failed');
      reporter.addThrown(error, where, path);
    }
    this.leave();
    if (job.explain && !this.failed)
      for (const edit of journal.edits.slice(editsBefore))
        reporter.add(changeAsProblem(changeOf(edit, sources, secrets)));
    this.log.info({ step: job.name, resources: this.resources.size, ms: Date.now() - started }, 'step done');
  };

  private originOf(from: Part | undefined): Cause['origin'] {
    return from && this.shared.sources.originOf(from[0], from.slice(1) as Key[]);
  }

  private enter(cause: Cause): void {
    const { journal } = this.shared;
    journal.enter({ ...cause, origin: cause.origin ?? journal.cause.origin });
  }

  private leave(): void {
    this.shared.journal.leave();
    this.resources.settle();
  }
}
