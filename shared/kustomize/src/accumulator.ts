import { InputError, describeResource, nameOf, type Resource } from '@krm-fleet/kubernetes';
import type { MergeSchema } from '@krm-fleet/kubernetes/strategic-merge';
import { newItem, type Context, type Part } from '@krm-fleet/runtime';
import { clone, equal, type Mapping } from '@krm-fleet/yaml';
import { Accumulation, assertDistinct, assertNew, type Accumulated, type BuildItem } from './accumulation.ts';
import { BaseCache } from './base-cache.ts';
import { BUILD_DIALECTS, type BuildDialect } from './build-dialect.ts';
import type { Layer, Step } from './engines.ts';
import { unlessFailing, type Gaps } from './gaps.ts';
import type { Entry, Kustomization } from './load/kustomization.ts';
import type { Loader } from './load/loader.ts';
import type { PluginConfig } from './load/plugin-configs.ts';
import type { ResourceFile } from './load/resource-file.ts';
import type { PluginList } from './outside/plugin-step.ts';
import { Provenance, placeOf, takePlace } from './outside/provenance.ts';
import { SchemaScope } from './outside/schema-scope.ts';
import { pluginSteps } from './plugins.ts';

/** What flows down from the kustomizations above one. */
export interface Route {
  /** The nearest namespace, which is a chart's default. */
  namespace?: string | undefined;
  /** Set if the top one has `buildMetadata`. */
  provenance?: Provenance | undefined;
}

/** A kustomization at work. */
interface Run extends Route {
  owner: Kustomization;
  gathered: Accumulation;
}

export interface AccumulatorOptions {
  onFault?: Layer['onFault'];
  /** Makes the build partial. */
  gaps?: Gaps | undefined;
  /** Is told when a kustomization's own fields are done, and its `transformers` are next. */
  beforeTransformers?: (kustomization: Kustomization, context: Context) => void;
}

const preparedPlugins = new WeakMap<object, Step[]>();
let lastUse = 0;

/** Runs kustomizations from the bases up, as far as their vars. What goes wrong is reported to the context. */
export class Accumulator {
  /** One `openapi` document serves the whole build: the first that is met. */
  private schema: MergeSchema | undefined;
  private hasNeededSchema = false;
  readonly scope = new SchemaScope();

  constructor(
    private readonly loader: Loader,
    private readonly dialect: BuildDialect,
    private readonly cache: BaseCache,
    private readonly options: AccumulatorOptions = {},
  ) {}

  /** Undefined after a failure. */
  async build(
    kustomization: Kustomization,
    outer: Context,
    route: Route = {},
  ): Promise<Accumulated | undefined> {
    const kept = this.schema || route.provenance ? undefined : this.cache.take(kustomization);
    if (kept) {
      outer.forward(kept.problems);
      return kept;
    }
    const problemCount = outer.problems.length;
    const { engines, noFields } = this.dialect;
    const dialect = this.schema || kustomization.dependsOnUser ? this.scope.over(engines) : engines;
    const gathered = new Accumulation(outer.branch(dialect), noFields);
    await this.run(kustomization, gathered, kustomization.resources, route);
    if (outer.failed) return undefined;
    const { context, fields, vars } = gathered;
    const problems = outer.problems.slice(problemCount);
    const accumulated = {
      items: context.resources.items,
      set: context.resources,
      fields,
      vars: [...vars.values()],
      problems,
    };
    if (!this.schema && !route.provenance) this.cache.offer(kustomization, accumulated);
    return accumulated;
  }

  /** kustomize's outline: gather, generate, let the components work, transform, validate. */
  async run(
    kustomization: Kustomization,
    gathered: Accumulation,
    entries = kustomization.resources,
    route: Route = {},
  ): Promise<void> {
    const { context } = gathered;
    const { config, configurations, crds, swagger } = kustomization;
    const generators = await this.plugins(kustomization, 'generators', context);
    const transformers = await this.plugins(kustomization, 'transformers', context);
    const validators = await this.plugins(kustomization, 'validators', context);
    const problems = kustomization.refusals.problems(this.dialect.refusals);
    context.forward(this.options.gaps?.meet(kustomization, problems) ?? problems);
    if (context.failed) return;
    if (swagger && !this.schema) {
      this.schema = { document: swagger, isFirst: !this.hasNeededSchema };
      this.scope.learn(swagger);
    }
    const namespace = config.namespace || route.namespace;
    const run: Run = { namespace, provenance: route.provenance, owner: kustomization, gathered };

    const isFork = entries.length + kustomization.components.length + kustomization.generators.length > 1;
    for (const entry of entries) await this.gather(entry, run, isFork || kustomization.isComponent);
    await task(context, 'resources', [config], () => {
      gathered.fields = gathered.fields.withOwn(configurations, crds);
    });
    await this.runSteps([...kustomization.generators, ...generators], 'generators', run);
    for (const entry of kustomization.components) await this.applyComponent(entry, run);
    await this.runSteps(kustomization.transformers, 'transformers', run);
    this.options.beforeTransformers?.(kustomization, context);
    await this.runSteps(transformers, 'transformers', run);
    if (config.namespace && !this.dialect.leavesClashes)
      await task(context, 'namespace', [config], () => assertDistinct(context.resources.items));
    for (const step of validators) await this.validate(step, run);
    if (config.vars) await task(context, 'vars', [config], () => this.bindVars(kustomization, gathered));
  }

  private async gather(entry: Entry, run: Run, isFork: boolean): Promise<void> {
    const { gathered, provenance } = run;
    const { context } = gathered;
    if (context.failed) return;
    if ('file' in entry)
      return task(context, 'resources', entry.from, () =>
        this.addFile(entry.file, context, provenance?.at(placeOf(entry.text))),
      );
    const base = await this.build(entry.base, context, routeTo(entry, run));
    if (!base) return noteUser(entry, context);
    await task(context, 'resources', entry.from, () => {
      const { resources } = context;
      const number = ++lastUse;
      // Only where ways part can it matter which one a resource came by.
      for (const item of isFork ? base.items : []) item.use = { number, inner: item.use };
      if (!base.set) for (const item of base.items) resources.add(item);
      const newcomers = base.set ? resources.absorb(base.set) : base.items;
      if (resources.size > base.items.length) assertNew(newcomers, resources);
      gathered.fields = gathered.fields.withBase(base.fields);
      gathered.addVars(base.vars);
    });
  }

  private addFile(file: ResourceFile, context: Context, provenance: Provenance | undefined): void {
    const newcomers: BuildItem[] = [];
    for (const { value, origin, throughJson } of file.resources()) {
      const item = newItem(clone(value), origin);
      newcomers.push(item);
      context.resources.add(item);
      if (throughJson) this.dialect.readListItem?.(item.value);
      provenance?.markRead(item.value);
      if (this.dialect.needsNames && nameOf(value) === '' && !value.kind.endsWith('List'))
        throw new InputError('kustomize needs a name, and takes no generateName', item.value, ['metadata']);
      this.hasNeededSchema ||= value.apiVersion.includes('.') && !value.apiVersion.includes('.k8s.io/');
    }
    assertNew(newcomers, context.resources);
  }

  private async applyComponent(entry: Entry, run: Run): Promise<void> {
    const { context } = run.gathered;
    if (context.failed || !('base' in entry)) return;
    await this.run(entry.base, run.gathered, entry.base.resources, routeTo(entry, run));
    if (context.failed) return noteUser(entry, context);
    // kustomize merges the result into an empty build, where a narrower field spec drops a wider one.
    await task(context, 'components', entry.from, () => {
      run.gathered.fields = this.dialect.noFields.withBase(run.gathered.fields);
    });
  }

  private async runSteps(steps: readonly Step[], list: PluginList, run: Run): Promise<void> {
    const { owner, namespace } = run;
    const { context, fields } = run.gathered;
    const provenance = list === 'validators' ? undefined : run.provenance;
    const { schema, dialect } = this;
    const { onFault, gaps } = this.options;
    const { runsOursAsPlugins, refusals } = dialect;
    const layer = { fields, schema, namespace, onFault, runsOursAsPlugins, refusals };
    for (const step of steps) {
      const work = gaps?.tolerant(step, owner, list) ?? step.run;
      if (list === 'generators') provenance?.prepare(step, context);
      await task(context, step.name, step.from, () => work(context, layer));
      if (provenance)
        await task(context, 'buildMetadata', step.from, () =>
          provenance.markStep(step, owner, context, list === 'transformers'),
        );
      this.hasNeededSchema ||= step.plugins.some((kind) =>
        /^Patch(?:StrategicMerge)?Transformer$/.test(kind),
      );
    }
  }

  private async validate(step: Step, run: Run): Promise<void> {
    const { context } = run.gathered;
    const before = context.resources.all.map((resource) => clone(resource));
    await this.runSteps([step], 'validators', run);
    await task(context, step.name, step.from, () => {
      const after = context.resources.all;
      const changed = [...before, ...after].find(
        (_, index) => !equal(unmarked(before[index]), unmarked(after[index])),
      );
      if (changed)
        throw new InputError(
          `a validator may change nothing, but this one changes ${describeResource(changed)}`,
        );
    });
  }

  private bindVars({ config: { vars = [] } }: Kustomization, gathered: Accumulation): void {
    const { resources } = gathered.context;
    const bound = vars.filter((declared) => {
      const bind = (): Resource => this.dialect.bindVar(declared, resources, this.loader.engines);
      // Its resource may be among those that were left out.
      const referent = this.options.gaps?.found.length ? unlessFailing(bind) : bind();
      const item: BuildItem | undefined = referent && resources.itemOf(referent);
      if (item) item.varNames = [...(item.varNames ?? []), declared.name];
      return item;
    });
    gathered.addVars(bound);
  }

  /** Prepared once, and late, since a folder of configs has to be built first. */
  private async plugins(owner: Kustomization, list: PluginList, context: Context): Promise<Step[]> {
    const entries = owner.plugins[list];
    const { gaps } = this.options;
    let steps = entries.length === 0 ? [] : preparedPlugins.get(entries);
    // Each partial build has to meet the gaps in such a folder.
    if (steps && !gaps) return steps;
    const configs: PluginConfig[] = [];
    for (const entry of entries) {
      if ('configs' in entry)
        configs.push(...entry.configs.map((config) => ({ config, place: entry.place })));
      else {
        const accumulator = new Accumulator(this.loader, BUILD_DIALECTS.kustomize, new BaseCache(), { gaps });
        const provenance = new Provenance(true, entry.place);
        const built = await accumulator.build(entry.base, context, { provenance });
        if (built)
          configs.push(...built.items.map(({ value }) => ({ config: value, place: takePlace(value) })));
        else noteUser(entry, context);
      }
      if (context.failed) return [];
    }
    preparedPlugins.set(entries, (steps ??= pluginSteps(configs, list, owner, this.loader)));
    return steps;
  }
}

function routeTo({ text }: Entry, { namespace, provenance }: Route): Route {
  return { namespace, provenance: provenance?.at(placeOf(text)) };
}

/** Runs `work` as a step, unless the build has failed. An error with no place of its own gets `from`. */
export function task(
  context: Context,
  name: string,
  from: Part | undefined,
  work: () => void | Promise<void>,
): Promise<void> {
  return context.run({ name, config: {}, from, explain: false, run: work });
}

/** One link of the chain of kustomizations that led to an error. */
function noteUser({ from: [where, ...path] }: { from: Part }, { report }: Context): void {
  report.info('this entry led there', where, path, { code: 'used-here' });
}

/** A validator may say that it has been there, with this label. */
function unmarked(resource: Mapping | undefined): Mapping | undefined {
  const metadata = resource?.metadata as Mapping | undefined;
  const labels = { ...(metadata?.labels as Mapping | undefined), 'validated-by': undefined };
  return resource && { ...resource, metadata: { ...metadata, labels } };
}
