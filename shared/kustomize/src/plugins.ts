import { InputError, describeResource, idOf, nameOf, type Resource } from '@krm-fleet/kubernetes';
import { FLEET_DIALECT, type Job, type KrmFunction } from '@krm-fleet/runtime';
import type { Mapping } from '@krm-fleet/yaml';
import { builtinSteps } from './builtins.ts';
import { keyOfId } from './dialect/scope.ts';
import type { Step } from './engines.ts';
import type { Kustomization } from './load/kustomization.ts';
import type { Loader } from './load/loader.ts';
import type { PluginConfig } from './load/plugin-configs.ts';
import { markAsReturned } from './outside/exchange.ts';
import { functionSpecOf, namesOtherProgram } from './outside/function-spec.ts';
import { legacyPathOf } from './outside/legacy-plugin.ts';
import { kustomizeRuns, runPlugin, type Plugin, type PluginList } from './outside/plugin-step.ts';
import { withDialect } from './with-dialect.ts';

/** The steps for the configs of one list. Faults go to the kustomization's refusals. */
export function pluginSteps(
  configs: readonly PluginConfig[],
  list: PluginList,
  owner: Kustomization,
  loader: Loader,
): Step[] {
  const ids = new Set<string>();
  const prepare = (config: Mapping): Step[] => {
    config.apiVersion ??= '';
    const id = keyOfId(idOf(config as Resource));
    if (ids.has(id))
      throw new InputError(
        `${describeResource(config as Resource)} is in this list twice; rename one`,
        config,
      );
    ids.add(id);
    if (config.apiVersion === 'builtin') return builtinSteps(config, list, owner, loader);

    const plugin = { config, spec: functionSpecOf(config, owner.context), list, owner, loader };
    const kind = config.kind as string;
    const step = { name: `${kind}/${nameOf(config)}`, plugins: [kind], from: [config] as const };
    const fn = loader.engines.functionFor(config);
    if (!fn || goesToOtherProgram(plugin, fn))
      return [{ ...step, run: (context, layer) => runPlugin(plugin, context, layer) }];
    const job = owner.context.prepare(fn, config);
    return job ? [{ ...step, run: inProcess(job, plugin) }] : [];
  };
  return configs.flatMap((plugin) =>
    (owner.context.attempt(() => prepare(plugin.config), plugin.config) ?? []).map((step) => ({
      ...step,
      plugin,
    })),
  );
}

/** Whether a config that we could run names a program of someone else's, which the flags allow. */
function goesToOtherProgram({ config, spec, loader: { outside } }: Plugin, fn: KrmFunction): boolean {
  if (spec) return namesOtherProgram(spec, config, fn, outside.options);
  return (
    outside.options.enablePlugins === true && outside.host.stat(legacyPathOf(outside, config)) !== undefined
  );
}

/** A config of ours runs in this process. */
function inProcess(job: Job, plugin: Plugin): Step['run'] {
  return async (context, layer) => {
    const { spec, loader } = plugin;
    if (!layer.runsOursAsPlugins)
      await withDialect(context, { ...FLEET_DIALECT, repairsLater: true }, async (own) => job.run(own));
    else {
      if (!spec) {
        const { enablePlugins } = loader.outside.options;
        const needs = `a config.kubernetes.io/function annotation${enablePlugins ? '' : ', and --enable-alpha-plugins'}`;
        throw new InputError(`to run this config, kustomize needs ${needs}`, undefined, [], 'needs-plugins');
      }
      if (!kustomizeRuns(plugin, spec, context, layer)) return;
      // A container repairs references itself, and kustomize learns nothing of its renames.
      const histories = context.resources.items.map((item) => [item, { ...item }] as const);
      await withDialect(context, FLEET_DIALECT, async (own) => job.run(own));
      for (const [item, { previousIds, repairedIds, prefixes, suffixes }] of histories)
        Object.assign(item, { previousIds, repairedIds, prefixes, suffixes });
    }
    if (plugin.list !== 'generators') markAsReturned(context.resources.items);
  };
}
