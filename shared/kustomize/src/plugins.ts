import { InputError, describeResource, idOf, nameOf, type Resource } from '@krm-fleet/kubernetes';
import { FLEET_DIALECT, type Context, type Job } from '@krm-fleet/runtime';
import type { Mapping } from '@krm-fleet/yaml';
import { builtinSteps } from './builtins.ts';
import { keyOfId } from './dialect/scope.ts';
import type { Step } from './engines.ts';
import type { Kustomization } from './load/kustomization.ts';
import type { Loader } from './load/loader.ts';
import { withDialect } from './with-dialect.ts';

/** The steps for the configs of one list. Faults go to the kustomization's refusals. */
export function pluginSteps(configs: readonly Mapping[], owner: Kustomization, loader: Loader): Step[] {
  const ids = new Set<string>();
  return configs.flatMap((config) => {
    const prepare = (): Step[] => {
      config.apiVersion ??= '';
      const id = keyOfId(idOf(config as Resource));
      if (ids.has(id))
        throw new InputError(
          `${describeResource(config as Resource)} is in this list twice; rename one`,
          config,
        );
      ids.add(id);
      if (config.apiVersion === 'builtin') return builtinSteps(config, owner, loader);
      const fn = loader.engines.functionFor(config);
      if (!fn)
        throw new InputError('is a plugin; allow those with --enable-alpha-plugins', config, [], 'plugin');
      const job = owner.context.prepare(fn, config);
      return job ? [ownStep(job, config)] : [];
    };
    return owner.context.attempt(prepare, config) ?? [];
  });
}

/** A config of ours runs in this process. */
function ownStep(job: Job, config: Mapping): Step {
  return {
    name: `${config.kind as string}/${nameOf(config)}`,
    plugins: [config.kind as string],
    from: [config],
    async run(context: Context, { runsOursAsPlugins }) {
      if (!runsOursAsPlugins)
        return withDialect(context, { ...FLEET_DIALECT, repairsLater: true }, async (own) => job.run(own));
      // A container repairs references itself, and kustomize learns nothing of its renames.
      const histories = context.resources.items.map((item) => [item, { ...item }] as const);
      await withDialect(context, FLEET_DIALECT, async (own) => job.run(own));
      for (const [item, { previousIds, repairedIds, prefixes, suffixes }] of histories)
        Object.assign(item, { previousIds, repairedIds, prefixes, suffixes });
    },
  };
}
