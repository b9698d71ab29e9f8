import { ensureMap, fieldPath, isLocalConfig, type Problem } from '@krm-fleet/kubernetes';
import { Session, copyItem, findItem, type Context, type Host, type Item } from '@krm-fleet/runtime';
import { printAsKustomize } from '@krm-fleet/yaml';
import { assertDistinct, type BuildItem } from './accumulation.ts';
import { Accumulator, task } from './accumulator.ts';
import { BaseCache } from './base-cache.ts';
import { BUILD_DIALECTS, warningOfUnmatched, type DialectName } from './build-dialect.ts';
import type { Engines, Layer } from './engines.ts';
import type { Fields } from './fields.ts';
import { finish } from './finish.ts';
import { Gaps, type Gap } from './gaps.ts';
import type { Kustomization } from './load/kustomization.ts';
import { checkTree } from './load/limits.ts';
import { Loader, type Amended, type LoadOptions } from './load/loader.ts';
import {
  compareBuilds,
  keyOfOrigin,
  noticeOfDifference,
  noticesOfRefusal,
  type KustomizeFault,
} from './notices/index.ts';
import { inLegacyOrder } from './order.ts';
import { settle } from './output/index.ts';
import { isNeed, withoutCredentials } from './outside/index.ts';
import { Provenance, keptAnnotations } from './outside/provenance.ts';

export interface BuildOptions extends LoadOptions {
  dialect?: DialectName | undefined;
  /** Keep the source of every field. */
  trace?: boolean | undefined;
  /** Keep a copy of the resources at each stage. */
  stages?: boolean | undefined;
  /** For a kustomization with no `sortOptions`. */
  reorder?: 'legacy' | 'none' | undefined;
  managedByLabel?: boolean | undefined;
  /** Warn of each patch target and image entry that matches nothing. */
  warnsOfUnmatched?: boolean | undefined;
}

/** What to build: a folder or a git URL, or a folder with changes. */
export type Target = string | Amended;

/** The points in the top kustomization's work, in order. Hashes and references come between the middle two. */
export type Stage = 'beforeTransformers' | 'accumulated' | 'beforeVars' | 'finished';

export interface Build {
  /** As it was named. */
  folder: string;
  /** In the order of the output. None after a failure. */
  items: Item[];
  problems: Problem[];
  failed: boolean;
  /** Texts that were copied out of Secrets. */
  secrets: ReadonlySet<string>;
  /** In the order of gathering, with local config. */
  stages?: Partial<Record<Stage, BuildItem[]>> | undefined;
  /** The field specs that are in force at the top. */
  fields?: Fields | undefined;
  /** What a partial build has left out. */
  gaps?: Gap[] | undefined;
}

/** One dialect's way through a tree. */
export interface Pass extends Omit<Build, 'folder'> {
  /** In the order of gathering. */
  gathered: Item[];
  faults: KustomizeFault[];
}

/** Builds kustomizations. Each file is parsed once, and a base that several of them use is built once. */
export class Builder {
  readonly loader: Loader;
  private readonly caches: Record<DialectName, BaseCache> = {
    'krm-fleet': new BaseCache(),
    kustomize: new BaseCache(),
  };
  private readonly loaded = new Map<Target, Kustomization | Problem[]>();
  private readonly planned = new Set<Target>();

  constructor(
    private readonly host: Host,
    private readonly engines: Engines,
    private readonly options: BuildOptions = {},
  ) {
    this.loader = new Loader(host, engines, options);
  }

  /** Reads the kustomizations of the builds to come, so that the bases that they share are kept for them. */
  plan(targets: readonly Target[]): void {
    let mostBytes = 0;
    for (const target of targets.filter((each) => !this.planned.has(each))) {
      const top = this.topOf(target);
      this.planned.add(target);
      if (top) for (const cache of Object.values(this.caches)) cache.expect(top);
      mostBytes = Math.max(mostBytes, top?.bytes ?? 0);
    }
    this.host.reserve?.(mostBytes);
  }

  /** Undefined if it cannot be read. A build of it then says why. */
  topOf(target: Target): Kustomization | undefined {
    const top = this.load(target);
    return Array.isArray(top) ? undefined : top;
  }

  /** False for a Component, which may need its user's resources, and for a file that holds another tool's Kustomization. */
  standsAlone(folder: string): boolean {
    const top = this.topOf(folder);
    return top === undefined || !(top.isComponent || top.isForeign);
  }

  /** By default it builds in both dialects, so that no difference between them goes unsaid. */
  async build(folder: string): Promise<Build> {
    return {
      ...this.withoutCredentials(await this.buildAndCompare(folder)),
      folder: withoutCredentials(folder),
    };
  }

  /** In one dialect, for a caller that compares them itself. It shares bases only among planned, plain builds. */
  async buildIn(dialect: DialectName, target: Target, { trace = false, partial = false }): Promise<Pass> {
    const top = this.load(target);
    if (Array.isArray(top))
      return this.withoutCredentials({
        items: [],
        gathered: [],
        faults: [],
        problems: top,
        failed: true,
        secrets: new Set(),
      });
    const isPlain = !trace && !partial && this.planned.has(target);
    return this.withoutCredentials(
      await this.pass(top, dialect, trace, isPlain ? this.caches[dialect] : undefined, partial),
    );
  }

  private load(target: Target): Kustomization | Problem[] {
    let top = this.loaded.get(target);
    if (top) return top;
    const { reporter } = this.newSession(false);
    top = reporter.attempt(() => {
      const loaded = this.loader.loadTop(target);
      checkTree(loaded);
      return loaded;
    });
    this.loaded.set(target, (top ??= reporter.problems));
    return top;
  }

  private withoutCredentials<T extends Omit<Build, 'folder'>>(build: T): T {
    const problems = build.problems.map((problem) => ({
      ...problem,
      message: withoutCredentials(problem.message),
    }));
    const secrets = new Set([...build.secrets, ...this.loader.outside.credentials]);
    return { ...build, problems, secrets };
  }

  private async buildAndCompare(folder: string): Promise<Build> {
    this.plan([folder]);
    const top = this.load(folder);
    if (Array.isArray(top)) return { folder, items: [], problems: top, failed: true, secrets: new Set() };
    const { dialect = 'krm-fleet', trace = false } = this.options;
    // A result that was kept has neither stages nor gaps.
    const cache = this.options.stages || this.options.partial ? undefined : this.caches[dialect];
    const pass = await this.pass(top, dialect, trace, cache);
    const notices = dialect === 'kustomize' ? [] : await this.notices(folder, top, pass);
    const { items, problems, failed, secrets, stages, fields, gaps } = pass;
    return { folder, items, problems: [...problems, ...notices], failed, secrets, stages, fields, gaps };
  }

  private async notices(folder: string, top: Kustomization, ours: Pass): Promise<Problem[]> {
    const theirs = await this.pass(top, 'kustomize', false, this.caches.kustomize);
    if (ours.failed && theirs.failed) return [];
    if (ours.failed) return noticesOfRefusal(folder, ours.problems, 'ours');
    if (theirs.failed) return noticesOfRefusal(folder, theirs.problems, 'theirs');
    // What only kustomize was not allowed to run, it would have failed at.
    const refused = theirs.problems.filter(
      ({ code, file, line }) =>
        isNeed(code) && !ours.problems.some((own) => own.file === file && own.line === line),
    );
    if (refused.length > 0)
      return noticesOfRefusal(
        folder,
        refused.map((problem) => ({ ...problem, severity: 'error' })),
        'theirs',
      );
    if (compareBuilds(ours.gathered, theirs.gathered).length === 0) return [];

    // Only the journals can say why, and few builds need them.
    const again = (dialect: DialectName): Promise<Pass> => this.pass(top, dialect, true, undefined);
    const [traced, { gathered, faults }] = [await again('krm-fleet'), await again('kustomize')];
    return compareBuilds(traced.gathered, gathered).map((difference) =>
      noticeOfDifference(folder, difference, faults),
    );
  }

  /** Gather, generate and transform; then hash, repair, expand, sort and settle. */
  private async pass(
    top: Kustomization,
    name: DialectName,
    trace: boolean,
    shared: BaseCache | undefined,
    partial = this.options.partial,
  ): Promise<Pass> {
    const { engines, options } = this;
    const { config } = top;
    const dialect = options.warnsOfUnmatched ? warningOfUnmatched(name) : BUILD_DIALECTS[name];
    const session = this.newSession(trace);
    const faults: KustomizeFault[] = [];
    const onFault: Layer['onFault'] = (reason, resource, container, key) => {
      const item = findItem(resource);
      if (item) faults.push({ key: keyOfOrigin(item), path: fieldPath(resource, container, key), reason });
    };
    const cache = shared ?? new BaseCache();
    if (!shared) cache.expect(top);
    const stages: Build['stages'] = options.stages ? {} : undefined;
    const keep = (stage: Stage, { resources }: Context = context): void => {
      if (stages) stages[stage] = resources.items.map(copyItem);
    };
    const gaps = partial ? new Gaps() : undefined;
    const accumulator = new Accumulator(this.loader, dialect, cache, {
      onFault: trace ? onFault : undefined,
      gaps,
      beforeTransformers: (owner, own) => (owner === top ? keep('beforeTransformers', own) : undefined),
    });
    const { finishing } = dialect;
    const context: Context = session.context.branch(
      top.dependsOnUser ? accumulator.scope.over(finishing) : finishing,
    );
    const provenance = config.buildMetadata?.length ? new Provenance(name === 'kustomize') : undefined;
    const accumulated = await accumulator.build(top, context, { provenance });
    for (const item of accumulated?.items ?? []) context.resources.add(item);
    keep('accumulated');
    const beforeVars = (): void => keep('beforeVars');
    if (accumulated) await finish(accumulated, config, context, { dialect, engines, beforeVars });

    session.checkLast();
    const gathered = context.resources.items.filter(({ value }) => !isLocalConfig(value));
    await task(context, 'buildMetadata', [config, 'buildMetadata'], () => {
      assertDistinct(gathered);
      if (!options.managedByLabel && !config.buildMetadata?.includes('managedByLabel')) return;
      for (const resource of context.resources.editable)
        ensureMap(resource, ensureMap(resource, resource, 'metadata'), 'labels')[
          'app.kubernetes.io/managed-by'
        ] = 'kustomize-v5.8.1';
    });
    await task(context, 'output', [config], () => {
      for (const item of gathered) {
        settle(item.value, keptAnnotations(config.buildMetadata));
        for (const { path, reason } of dialect.print?.(item.value) ?? [])
          faults.push({ key: keyOfOrigin(item), path, reason });
      }
    });
    keep('finished');

    const { order = options.reorder === 'none' ? 'fifo' : 'legacy', legacySortOptions } =
      config.sortOptions ?? {};
    const { failed, secrets } = session;
    const items = failed ? [] : order === 'fifo' ? gathered : inLegacyOrder(gathered, legacySortOptions);
    const problems = [...new Set(session.problems)];
    return {
      items,
      gathered,
      faults,
      problems,
      failed,
      secrets,
      stages,
      fields: accumulated?.fields,
      gaps: gaps?.found,
    };
  }

  private newSession(explain: boolean): Session {
    return new Session(this.host, { explain, sources: this.loader.sources });
  }
}

/** The bytes that kustomize prints for these resources. */
export function printBuild(items: readonly Item[]): string {
  return items
    .map(({ value }) =>
      printAsKustomize(value.apiVersion === '' ? { ...value, apiVersion: undefined } : value),
    )
    .join('---\n');
}
