import { InputError, annotationsOf } from '@krm-fleet/kubernetes';
import type { ConfigContext, Context, Runnable } from '@krm-fleet/runtime';
import { watchRenames } from '@krm-fleet/transform';
import { setChild, textOf } from '@krm-fleet/yaml';
import { Accumulation } from './accumulation.ts';
import { Accumulator, task } from './accumulator.ts';
import { BaseCache } from './base-cache.ts';
import { FUNCTION_DIALECT } from './build-dialect.ts';
import type { Engines } from './engines.ts';
import { finish } from './finish.ts';
import type { Kustomization } from './load/kustomization.ts';
import { checkTree } from './load/limits.ts';
import { Loader } from './load/loader.ts';
import type { KustomizationConfig } from './load/schema.ts';
import { withDialect } from './with-dialect.ts';

/**
 * A Kustomization as a function's config. It works on the input, whose text is kept. With no other input its
 * own files are read as that, and what its bases yield is added.
 */
export function kustomizationAsFunction(
  config: KustomizationConfig,
  context: ConfigContext,
  engines: Engines,
): Runnable {
  for (const field of ['sortOptions', 'buildMetadata'] as const) {
    if (Object.keys(config[field] ?? {}).length > 0)
      throw new InputError(
        'only `krm-fleet build` takes this field, since a function keeps the text of its input',
        config,
        [field],
      );
  }
  const loader = new Loader(
    context.files.host,
    engines,
    { ...context.files.host.allowed },
    context.files.sources,
  );
  const top = loader.adopt(config, context);
  checkTree(top);
  const inputs = top.resources.filter((entry) => 'file' in entry).map(({ text }) => text);
  const makesResources =
    top.resources.length + top.components.length + top.generators.length + top.plugins.generators.length > 0;
  return {
    inputs,
    generates: inputs.length === 0 && makesResources,
    chains: true,
    run: (running) => withDialect(running, FUNCTION_DIALECT.engines, (own) => run(top, loader, own)),
  };
}

async function run(top: Kustomization, loader: Loader, context: Context): Promise<void> {
  const { resources } = context;
  const { config } = top;
  const bases = top.resources.filter((entry) => 'base' in entry);
  if (context.wasGivenInput && bases.length === top.resources.length && bases.length > 0)
    context.report.info('not read, because other input was given', config, ['resources']);
  const cache = new BaseCache();
  cache.expect(top);
  const own = new Set(resources.items);
  const gathered = new Accumulation(context, FUNCTION_DIALECT.noFields);
  // Here an exclusion can part a reference from its referent, which only the ids from before can show.
  let follow: (() => void) | undefined;
  if (bases.length + top.components.length === 0)
    follow = watchRenames(context, {
      configuration: gathered.fields.withOwn(top.configurations, top.crds).configuration,
      exclude: config.exclude,
      assumeExisting: config.assumeExisting,
    });
  await new Accumulator(loader, FUNCTION_DIALECT, cache).run(
    top,
    gathered,
    context.wasGivenInput ? [] : bases,
  );
  for (const item of resources.items) item.isNew ||= !own.has(item);

  const dialect = follow ? { ...FUNCTION_DIALECT, followRenames: follow } : FUNCTION_DIALECT;
  const accumulated = { items: resources.items, fields: gathered.fields, vars: [...gathered.vars.values()] };
  await finish(accumulated, config, context, { dialect, engines: loader.engines });
  await task(context, 'annotations are strings', [config], () => quoteAnnotations(context));
}

/** `kustomize build` does this too, so manifests with `scrape: true` deploy today and must go on doing so. */
function quoteAnnotations({ resources }: Context): void {
  for (const resource of resources.editable) {
    const annotations = annotationsOf(resource) ?? {};
    for (const key of Object.keys(annotations)) {
      const text = typeof annotations[key] === 'string' ? undefined : textOf(annotations, key);
      if (text !== undefined) setChild(annotations, key, text);
    }
  }
}
