import { InputError, describeResource, type Resource } from '@krm-fleet/kubernetes';
import type { Context } from '@krm-fleet/runtime';
import { keysOf, valueAt, type Container, type Mapping } from '@krm-fleet/yaml';
import type { BuildItem } from '../accumulation.ts';
import type { Layer } from '../engines.ts';
import type { Kustomization } from '../load/kustomization.ts';
import type { Loader } from '../load/loader.ts';
import { distort } from '../output/index.ts';
import { editWithFunction } from './edit-files.ts';
import {
  annotate,
  copyToSend,
  markAsReturned,
  number,
  takeGenerated,
  takeTransformed,
  withHistory,
} from './exchange.ts';
import type { FunctionSpec } from './function-spec.ts';
import { requirePlugins, runLegacyPlugin } from './legacy-plugin.ts';
import { inOneLine, type Printed } from './outside.ts';
import { forgetOrigin } from './provenance.ts';
import type { FunctionResult } from './results.ts';
import { programOf, requireFunction, runFunction } from './run-function.ts';
import { SecretCopies } from './secret-copies.ts';

export type PluginList = keyof Kustomization['plugins'];

/** A config that is not builtin, in the list that names it. */
export interface Plugin {
  config: Mapping;
  /** Undefined for an executable under the plugin home. */
  spec: FunctionSpec | undefined;
  list: PluginList;
  owner: Kustomization;
  loader: Loader;
}

/** Whether kustomize would run this function at all. Throws InputError where it would fail. */
export function kustomizeRuns(
  { loader, list }: Plugin,
  spec: FunctionSpec,
  context: Context,
  layer: Layer,
): boolean {
  const { enablePlugins, enableExec, partial } = loader.outside.options;
  if (enablePlugins && !enableExec && !partial && !spec.container?.image) {
    const reason = `kustomize skips ${programOf(spec)} in silence, since --enable-exec is not given`;
    for (const resource of layer.onFault ? context.resources.all : [])
      for (const key of keysOf(resource)) layer.onFault?.(reason, resource, resource, key);
    return false;
  }
  requireFunction(loader.outside, spec);
  const items: BuildItem[] = context.resources.items;
  if (list === 'validators' && items.some(({ functionPath }) => functionPath === undefined))
    throw new InputError(
      'kustomize takes the annotations that it adds for a function to be changes by the validator; list it last under transformers',
    );
  return true;
}

/** Runs a plugin's program on the resources. Throws InputError. */
export function runPlugin(plugin: Plugin, context: Context, layer: Layer): void {
  const { spec, list, owner, loader } = plugin;
  const { outside, engines } = loader;
  const asKustomize = layer.refusals === 'theirs';
  if (spec && asKustomize && !kustomizeRuns(plugin, spec, context, layer)) return;
  if (spec) requireFunction(outside, spec);
  else requirePlugins(outside);

  if (spec && outside.isInFunction && list !== 'generators') {
    const step = { outside, spec, config: plugin.config, folder: owner.root };
    return editWithFunction(step, context);
  }
  context.workspace.hasRunProgram = true;

  const config = copyToSend(plugin.config);
  if (asKustomize) distort(config);
  const given = list === 'generators' ? [] : context.resources.items;
  const items = given.map((item) => {
    const copy = withHistory(item);
    for (const { path, reason } of asKustomize ? distort(copy) : [])
      layer.onFault?.(
        reason,
        item.value,
        valueAt(item.value, path.slice(0, -1)) as Container,
        path.at(-1) ?? '',
      );
    return copy;
  });
  if (spec) {
    annotate(config, { 'config.kubernetes.io/local-config': 'true' });
    if (items.length === 0) items.push(copyToSend(config));
  }
  const call = { config, items, folder: owner.root };
  const { resources, stderr, isBlank, results } = concealingSecrets(items, context, () =>
    spec
      ? runFunction(outside, { ...call, items: items.map(number), spec, dropsVariables: asKustomize })
      : { ...runLegacyPlugin(outside, { ...call, files: owner.context.files }), results: [] },
  );
  // As in kustomize, only the exit code can fail a build.
  for (const { severity, message } of results.filter((result) => result.severity !== 'info'))
    context.report.warning(
      `its function reports ${severity === 'error' ? 'an error' : 'this'}: ${inOneLine(message)}`,
      plugin.config,
      [],
      { code: 'function-result' },
    );
  if (spec && stderr.trim())
    context.report.info(`${programOf(spec)} says: ${inOneLine(stderr)}`, plugin.config, [], {
      code: 'plugin-log',
    });

  const from = [plugin.config] as const;
  if (list === 'generators') {
    const made = takeGenerated(resources, context, { engines, from, onReplace: forgetOrigin });
    return spec && markAsReturned(made);
  }
  if (spec && isBlank && given.length > 0 && !asKustomize)
    throw new InputError(
      `${programOf(spec)} printed nothing, which would delete every resource; it must print a ResourceList`,
    );
  takeTransformed(resources, context, from, asKustomize);
  if (spec) markAsReturned(context.resources.items);
}

type Returned = Printed & { results: FunctionResult[] };

/** Keeps what a program takes out of a Secret from the build's messages and explanations. */
function concealingSecrets(items: readonly Mapping[], context: Context, run: () => Returned): Returned {
  const sent = items as Resource[];
  let returned: Returned;
  try {
    returned = run();
  } catch (error) {
    if (error instanceof InputError) new SecretCopies(sent, context).concealIn(error.message);
    throw error;
  }
  const printed = returned.resources.map(({ value }) => value);
  const secrets = new SecretCopies([...sent, ...printed], context);
  secrets.concealIn([returned.stderr, ...returned.results.map(({ message }) => message)].join('\n'));
  const originals = new Map(sent.map((resource) => [describeResource(resource), resource]));
  for (const resource of printed) secrets.concealBetween(originals.get(describeResource(resource)), resource);
  return returned;
}
