import { isResource } from '@krm-fleet/kubernetes';
import { API_VERSION } from '@krm-fleet/runtime';
import {
  InputError,
  configKind,
  configMap,
  defineFunction,
  schema as s,
  type ConfigContext,
  type Resource,
  type Value,
} from '@krm-fleet/sdk';
import { renderCompositions, type RenderOptions } from './render-compositions.ts';

const resourceList = (description: string) =>
  s.withDefault(s.list(description, s.fileOr('A resource, or a file of them.', s.anyMap(''))), []);

function load(entries: Value[], context: ConfigContext): Resource[] {
  const resourcesIn = (entry: Value): Resource[] => {
    const values = typeof entry === 'string' ? context.files.read(entry) : [entry];
    if (values.every(isResource)) return values;
    throw new InputError('each resource needs an apiVersion and a kind');
  };
  return entries.flatMap((entry, index) => context.attempt(() => resourcesIn(entry), entries, [index]) ?? []);
}

export default defineFunction<RenderOptions>({
  name: 'render-composition',
  summary: 'Adds the resources that Crossplane would compose.',
  idempotent: true,
  keepsText: true,
  example: `apiVersion: fn.krm-fleet.dev/v1alpha1
kind: RenderComposition
metadata:
  name: preview
context:
  apiextensions.crossplane.io/environment: {region: eu-north-1}
`,
  configs: [
    configKind({
      apiVersion: API_VERSION,
      kind: 'RenderComposition',
      description: 'The Compositions, XRDs and EnvironmentConfigs in the input are always known.',
      fields: {
        definitions: resourceList('More Compositions, XRDs, EnvironmentConfigs and Functions.'),
        observedResources: resourceList('Composed resources that exist already.'),
        context: s.withDefault(s.anyMap('The context that each pipeline starts with.'), {}),
      },
      toOptions: (config, context) => ({
        definitions: load(config.definitions, context),
        observed: load(config.observedResources, context),
        context: config.context,
      }),
    }),
    configMap({
      name: 'render-composition',
      data: s.object('', {}),
      toOptions: () => ({ definitions: [], observed: [], context: {} }),
    }),
  ],
  run: renderCompositions,
});
