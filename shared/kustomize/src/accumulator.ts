import { InputError, describeResource, nameOf } from '@krm-fleet/kubernetes';
import type { MergeSchema } from '@krm-fleet/kubernetes/strategic-merge';
import { newItem, type Context, type Part } from '@krm-fleet/runtime';
import { clone, equal, type Mapping } from '@krm-fleet/yaml';
import { Accumulation, assertDistinct, type Accumulated, type BuildItem } from './accumulation.ts';
import { BaseCache } from './base-cache.ts';
import { BUILD_DIALECTS, type BuildDialect } from './build-dialect.ts';
import type { Layer, Step } from './engines.ts';
import type { Gaps } from './gaps.ts';
import type { Entry, Kustomization } from './load/kustomization.ts';
import type { Loader } from './load/loader.ts';
import type { ResourceFile } from './load/resource-file.ts';
import { pluginSteps } from './plugins.ts';

type PluginList = keyof Kustomization['plugins'];

export interface AccumulatorOptions {
  onFault?: Layer['onFault'];
  /** Makes the build partial. */
  gaps?: Gaps | undefined;
  /** Is told when a kustomization's own fields are done, and its `transformers` are next. */
  beforeTransformers?: (kustomization: Kustomization, context: Context) => void;
}

const preparedPlugins = new WeakMap<object, Step[]>();
let lastLayer = 0;

/** Runs kustomizations from the bases up, as far as their vars. What goes wrong is reported to the context. */
export class Accumulator {
  /** One `openapi` document serves the whole build: the first that is met. */
  private schema: MergeSchema | undefined;
  private hasNeededSchema = false;

  constructor(
    private readonly loader: Loader,
    private readonly dialect: BuildDialect,
    private readonly cache: BaseCache,
    private readonly options: AccumulatorOptions = {},
  ) {}

  /** Undefined after a failure. */
  async build(kustomization: Kustomization, outer: Context): Promise<Accumulated | undefined> {
    const kept = this.schema ? undefined : this.cache.take(kustomization);
    if (kept) {
      outer.forward(kept.problems);
      return kept;
    }
    const problemCount = outer.problems.length;
    const gathered = new Accumulation(outer.branch(this.dialect.engines), this.dialect.noFields);
    await this.run(kustomization, gathered);
    if (outer.failed) return undefined;
    const { context, fields, vars } = gathered;
    const problems = outer.problems.slice(problemCount);
    const accumulated = { items: context.resources.items, fields, vars: [...vars.values()], problems };
    if (!this.schema) this.cache.offer(kustomization, accumulated);
    return accumulated;
  }

  /** kustomize's outline: gather, generate, let the components work, transform, validate. */
  async run(
    kustomization: Kustomization,
    gathered: Accumulation,
    entries = kustomization.resources,
  ): Promise<void> {
    const { context } = gathered;
    const { config, configurations, crds, swagger } = kustomization;
    const generators = await this.plugins(kustomization, 'generators', context);
    const transformers = await this.plugins(kustomization, 'transformers', context);
    const validators = await this.plugins(kustomization, 'validators', context);
    const problems = kustomization.refusals.problems(this.dialect.refusals);
    context.forward(this.options.gaps?.meet(kustomization, problems) ?? problems);
    if (context.failed) return;
    if (swagger) this.schema ??= { document: swagger, isFirst: !this.hasNeededSchema };

    const isFork = entries.length + kustomization.components.length + kustomization.generators.length > 1;
    for (const entry of entries) await this.gather(entry, gathered, isFork || kustomization.isComponent);
    await task(context, 'resources', [config], () => {
      if (entries.length > 0) assertDistinct(context.resources.items);
      gathered.fields = gathered.fields.withOwn(configurations, crds);
    });
    await this.runSteps([...kustomization.generators, ...generators], gathered);
    for (const entry of kustomization.components) await this.applyComponent(entry, gathered);
    await this.runSteps(kustomization.transformers, gathered);
    this.options.beforeTransformers?.(kustomization, context);
    await this.runSteps(transformers, gathered);
    for (const step of validators) await this.validate(step, gathered);
    if (config.vars) await task(context, 'vars', [config], () => this.bindVars(kustomization, gathered));
  }

  private async gather(entry: Entry, gathered: Accumulation, isFork: boolean): Promise<void> {
    const { context } = gathered;
    if (context.failed) return;
    if ('file' in entry)
      return task(context, 'resources', entry.from, () => this.addFile(entry.file, context));
    const base = await this.build(entry.base, context);
    if (!base) return noteUser(entry, context);
    await task(context, 'resources', entry.from, () => {
      const layer = ++lastLayer;
      for (const item of base.items) {
        // Only where ways part can it matter which one a resource came by.
        if (isFork) item.layers = [...item.layers, layer];
        context.resources.add(item);
      }
      gathered.fields = gathered.fields.withBase(base.fields);
      gathered.addVars(base.vars);
    });
  }

  private addFile(file: ResourceFile, context: Context): void {
    for (const { value, origin, throughJson } of file.resources()) {
      const item = newItem(clone(value), origin);
      context.resources.add(item);
      if (throughJson) this.dialect.readListItem?.(item.value);
      if (this.dialect.needsNames && nameOf(value) === '' && !value.kind.endsWith('List'))
        throw new InputError('kustomize needs a name, and takes no generateName', item.value, ['metadata']);
      this.hasNeededSchema ||= value.apiVersion.includes('.') && !value.apiVersion.includes('.k8s.io/');
    }
  }

  private async applyComponent(entry: Entry, gathered: Accumulation): Promise<void> {
    const { context } = gathered;
    if (context.failed || !('base' in entry)) return;
    await this.run(entry.base, gathered);
    if (context.failed) return noteUser(entry, context);
    if (entry.base.transformers.length > 0 && entry.base.config.namespace)
      await task(context, 'components', entry.from, () => assertDistinct(context.resources.items));
  }

  private async runSteps(steps: readonly Step[], { context, fields }: Accumulation): Promise<void> {
    const { schema, dialect } = this;
    const { onFault, gaps } = this.options;
    const layer = { fields, schema, onFault, runsOursAsPlugins: dialect.runsOursAsPlugins };
    for (const step of steps) {
      const run = gaps?.tolerant(step) ?? step.run;
      await task(context, step.name, step.from, () => run(context, layer));
      this.hasNeededSchema ||= step.plugins.some((kind) =>
        /^Patch(?:StrategicMerge)?Transformer$/.test(kind),
      );
    }
  }

  private async validate(step: Step, gathered: Accumulation): Promise<void> {
    const { context } = gathered;
    const before = context.resources.all.map((resource) => clone(resource));
    await this.runSteps([step], gathered);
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
    for (const declared of vars) {
      const item: BuildItem = resources.itemOf(
        this.dialect.bindVar(declared, resources, this.loader.engines),
      );
      item.varNames = [...(item.varNames ?? []), declared.name];
    }
    gathered.addVars(vars);
  }

  /** Prepared once, and late, since a folder of configs has to be built first. */
  private async plugins(owner: Kustomization, list: PluginList, context: Context): Promise<Step[]> {
    const entries = owner.plugins[list];
    let steps = entries.length === 0 ? [] : preparedPlugins.get(entries);
    if (steps) return steps;
    const configs: Mapping[] = [];
    for (const entry of entries) {
      if ('configs' in entry) configs.push(...entry.configs);
      else {
        const built = await new Accumulator(this.loader, BUILD_DIALECTS.kustomize, new BaseCache()).build(
          entry.base,
          context,
        );
        if (built) configs.push(...built.items.map(({ value }) => value));
        else noteUser(entry, context);
      }
      if (context.failed) return [];
    }
    const runnable = this.options.gaps?.builtinsAmong(configs, owner, list) ?? configs;
    preparedPlugins.set(entries, (steps = pluginSteps(runnable, owner, this.loader)));
    return steps;
  }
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
