import { InputError, idOf, type Resource } from '@krm-fleet/kubernetes';
import type { Context } from '@krm-fleet/runtime';
import type { CommonOptions } from '@krm-fleet/transform';
import { isMap } from '@krm-fleet/yaml';
import type { Accumulated } from './accumulation.ts';
import { task } from './accumulator.ts';
import type { BuildDialect } from './build-dialect.ts';
import { isClusterScoped } from './dialect/scope.ts';
import type { Engines } from './engines.ts';
import type { KustomizationConfig } from './load/schema.ts';

/** What only the top kustomization does to its resources, which are in `context`: hash, repair, expand. */
export async function finish(
  { items, fields, vars }: Omit<Accumulated, 'problems'>,
  config: KustomizationConfig,
  context: Context,
  { dialect, engines, beforeVars }: { dialect: BuildDialect; engines: Engines; beforeVars?: () => void },
): Promise<void> {
  const options: CommonOptions = { configuration: fields.configuration, exclude: config.exclude };
  const step = (name: string, work: () => void): Promise<void> => task(context, name, undefined, work);

  await step('scope', () => takeBackNamespaces(context, options));
  await step('labels', () => engines.restoreWithheldLabels(context, options.configuration.workloads));
  if (items.some(({ needsHash }) => needsHash)) await step('hash', () => engines.addHashes(context));
  await step('references', () => dialect.followRenames(context, fields, options));
  beforeVars?.();
  if (vars.length === 0) return;
  await step('vars', () => {
    const referents = new Map(
      items.flatMap(({ value, varNames = [] }) => varNames.map((name) => [name, value] as const)),
    );
    const orphan = vars.find(({ name }) => !referents.has(name));
    if (orphan) throw new InputError('the resource that this var reads has been deleted', orphan, ['objref']);
    engines.expandVars({ ...options, vars, referents, fieldSpecs: fields.specs('varReference') }, context);
  });
}

/** Only now are all the CRDs known that say which kinds have no namespace. */
function takeBackNamespaces({ resources }: Context, { configuration }: CommonOptions): void {
  resources.learn(configuration.kindFacts);
  const wasGivenOne = (resource: Resource): boolean => {
    const [first] = resources.previousIds(resource);
    return first !== undefined && first.namespace === undefined && idOf(resource).namespace !== undefined;
  };
  const isMisplaced = (resource: Resource): boolean =>
    wasGivenOne(resource) && resources.isClusterScoped(resource) && !isClusterScoped(idOf(resource));
  if (!resources.all.some(isMisplaced)) return;
  for (const { metadata } of resources.editable.filter(isMisplaced))
    if (isMap(metadata)) delete metadata.namespace;
}
