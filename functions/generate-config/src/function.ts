import { isLocalConfig } from '@krm-fleet/kubernetes';
import {
  configMap,
  defineFunction,
  ensureMap,
  schema as s,
  textOf,
  type ConfigContext,
  type Context,
} from '@krm-fleet/sdk';
import { DEFAULTS, followingRenames, kustomizeKind, type CommonOptions } from '@krm-fleet/transform';
import { keysOf } from '@krm-fleet/yaml';
import { generate } from './generate.ts';
import { loadGenerator, makeResource, type Generator } from './generator.ts';
import { addHashes } from './names.ts';
import { configMapFields, secretFields, type GeneratorEntry } from './schema.ts';

const optionsFor =
  (kind: Generator['kind']) =>
  (
    config: GeneratorEntry & { metadata?: { name?: string; namespace?: string } },
    context: ConfigContext,
  ) => ({
    generator: loadGenerator(kind, config, config.metadata ?? {}, context),
  });

export default defineFunction<CommonOptions & { generator: Generator }>({
  name: 'generate-config',
  summary:
    'Makes a ConfigMap or a Secret, with the hash of its content in its name, and repairs the references to it.',
  idempotent: true,
  keepsText: true,
  example: `apiVersion: fn.krm-fleet.dev/v1alpha1
kind: ConfigMapGenerator
metadata:
  name: settings
literals:
- LOG_LEVEL=info
`,
  configs: [
    kustomizeKind({
      kind: 'ConfigMapGenerator',
      description: "kustomize's spelling. The name and namespace may be those in `metadata`.",
      fields: configMapFields,
      toOptions: optionsFor('ConfigMap'),
    }),
    kustomizeKind({
      kind: 'SecretGenerator',
      description: 'The same for a Secret.',
      fields: secretFields,
      toOptions: optionsFor('Secret'),
    }),
    configMap({
      name: 'generate-config',
      data: s.object(
        'Every other key is a pair of the data.',
        { name: s.text("The ConfigMap's name, before its hash.", { minLength: 1 }) },
        { open: true },
      ),
      toOptions(data, context) {
        const literals = keysOf(data).flatMap((key) =>
          key === 'name' ? [] : `${key}="${textOf(data, key) ?? ''}"`,
        );
        return {
          ...DEFAULTS,
          generator: loadGenerator('ConfigMap', { name: data.name, literals }, {}, context),
        };
      },
    }),
  ],
  needs: () => ({ generates: true }),
  run(options, context) {
    const { generator } = options;
    if (context.dialect.repairsLater) generate(generator, context);
    else if (isKustomizeGenerator(context)) leaveToKustomize(generator, context);
    else {
      followingRenames(context, options, () => {
        generate(generator, context);
        addHashes(context);
      });
    }
  },
});

/** Under `generators:`, kustomize sends the config as the only item. */
function isKustomizeGenerator({ resources, inPlace }: Context): boolean {
  const [only, ...others] = resources.all;
  return (
    only !== undefined &&
    others.length === 0 &&
    !resources.isEditable(only) &&
    isLocalConfig(only) &&
    !inPlace
  );
}

/** It alone sees the resources to merge into, and the references to repair. */
function leaveToKustomize(generator: Generator, context: Context): void {
  const [resource] = makeResource(generator, context.dialect);
  Object.assign(ensureMap(resource, ensureMap(resource, resource, 'metadata'), 'annotations'), {
    'kustomize.config.k8s.io/needs-hash': String(!generator.options.disableNameSuffixHash),
    'kustomize.config.k8s.io/behavior': generator.entry.behavior,
  });
  context.add(resource);
}
