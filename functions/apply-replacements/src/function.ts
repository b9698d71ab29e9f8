import { configMap, defineFunction, type ConfigContext } from '@krm-fleet/sdk';
import { DEFAULTS, followingRenames, kptKind, kustomizeKind, type CommonOptions } from '@krm-fleet/transform';
import { applyReplacements } from './apply.ts';
import { loadReplacements, type Replacement } from './load.ts';
import { entryOf, pairs } from './pairs.ts';
import { replacementsField, type Entry } from './schema.ts';

const spelling = {
  fields: { replacements: replacementsField },
  toOptions: (config: { replacements: Entry[] }, context: ConfigContext) => ({
    replacements: loadReplacements(config.replacements, context),
  }),
};

export default defineFunction<CommonOptions & { replacements: Replacement[] }>({
  name: 'apply-replacements',
  summary: 'Copies values from one field to others, with the type that each target needs.',
  idempotent: true,
  keepsText: true,
  example: `apiVersion: fn.krm-fleet.dev/v1alpha1
kind: ReplacementTransformer
metadata:
  name: port
replacements:
- source: {kind: ConfigMap, name: settings, fieldPath: data.PORT}
  targets:
  - select: {kind: Deployment, name: cart}
    fieldPaths:
    - spec.template.spec.containers.[name=app].ports.0.containerPort
`,
  configs: [
    kustomizeKind({ kind: 'ReplacementTransformer', description: "kustomize's spelling.", ...spelling }),
    kptKind({ kind: 'ApplyReplacements', description: "The kpt catalog's spelling.", ...spelling }),
    configMap({
      name: 'apply-replacements',
      data: pairs,
      toOptions: (data, context) => ({
        ...DEFAULTS,
        replacements: loadReplacements([entryOf(data, context)], context),
      }),
    }),
  ],
  needs: () => ({ chains: true }),
  run: (options, context) =>
    followingRenames(context, options, () => applyReplacements(options.replacements, context, options)),
});
