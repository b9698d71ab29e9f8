import { defineFunction, type ConfigContext } from '@krm-fleet/runtime';
import { followingRenames, kustomizeKind, type CommonOptions } from '@krm-fleet/transform';
import { generate } from './generate.ts';
import { loadGenerator, type Generator } from './generator.ts';
import { addHashes } from './hash.ts';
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
  ],
  needs: () => ({ generates: true }),
  run(options, context) {
    generate(options.generator, context);
    if (!context.dialect.repairsLater) followingRenames(context, options, () => addHashes(context));
  },
});
