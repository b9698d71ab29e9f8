import { configMap, defineFunction, schema as s } from '@krm-fleet/sdk';
import { DEFAULTS, fieldSpecs, followingRenames, kptKind, kustomizeKind } from '@krm-fleet/transform';
import { addAffixes, type Affix, type AffixOptions } from './add-affixes.ts';

const prefix = s.text('Goes before each name.');
const suffix = s.text('Goes after each name.');
const ownFields = { fieldSpecs: fieldSpecs('Replaces the default field, `metadata/name`.') };

function affixesOf(config: { prefix?: string; suffix?: string; prepend?: string; append?: string }): Affix[] {
  return [
    { side: 'prefix', text: config.prefix ?? '' },
    { side: 'suffix', text: config.suffix ?? '' },
    { side: 'prefix', text: config.prepend ?? '', once: true },
    { side: 'suffix', text: config.append ?? '', once: true },
  ];
}

export default defineFunction<AffixOptions>({
  name: 'prefix-suffix',
  summary: 'Adds a prefix or suffix to names, and repairs the references to them.',
  idempotent: true,
  keepsText: true,
  example: `apiVersion: fn.krm-fleet.dev/v1alpha1
kind: PrefixSuffixTransformer
metadata:
  name: europe
prefix: eu-
exclude:
- {kind: Secret, name: registry-login}
`,
  configs: [
    kustomizeKind({
      kind: 'PrefixSuffixTransformer',
      description: "kustomize's spelling.",
      fields: { prefix: s.optional(prefix), suffix: s.optional(suffix), ...ownFields },
      check(config, fault) {
        if (!('prefix' in config || 'suffix' in config)) fault('needs a prefix, a suffix or both');
      },
      toOptions: (config) => ({ affixes: affixesOf(config), fieldSpecs: config.fieldSpecs }),
    }),
    kustomizeKind({
      kind: 'PrefixTransformer',
      description: "kustomize's spelling, for a prefix alone.",
      fields: { prefix, ...ownFields },
      toOptions: (config) => ({ affixes: affixesOf(config), fieldSpecs: config.fieldSpecs }),
    }),
    kustomizeKind({
      kind: 'SuffixTransformer',
      description: "kustomize's spelling, for a suffix alone.",
      fields: { suffix, ...ownFields },
      toOptions: (config) => ({ affixes: affixesOf(config), fieldSpecs: config.fieldSpecs }),
    }),
    kptKind({
      kind: 'EnsureNameSubstring',
      description: "The kpt catalog's spelling. Safe to run again.",
      fields: {
        substring: s.text('Added to each name that does not contain it.', { minLength: 1 }),
        editMode: s.withDefault(s.choice('Where it goes.', ['prepend', 'append']), 'prepend'),
        additionalNameFields: fieldSpecs('Adds to the default field.'),
        fieldSpecs: fieldSpecs("The catalog's other name for additionalNameFields."),
      },
      toOptions: (config) => ({
        affixes: affixesOf({ [config.editMode]: config.substring }),
        moreFieldSpecs: [...(config.additionalNameFields ?? []), ...(config.fieldSpecs ?? [])],
      }),
    }),
    configMap({
      name: 'prefix-suffix',
      data: s.object(
        '',
        {
          prefix: s.optional(prefix),
          suffix: s.optional(suffix),
          prepend: s.optional(s.text('Goes before each name that does not contain it. Safe to run again.')),
          append: s.optional(s.text('Goes after each name that does not contain it. Safe to run again.')),
        },
        {
          check(data, fault) {
            if (Object.keys(data).length === 0) fault('needs one of prefix, suffix, prepend and append');
          },
        },
      ),
      toOptions: (data) => ({ ...DEFAULTS, affixes: affixesOf(data) }),
    }),
  ],
  run: (options, context) => followingRenames(context, options, () => addAffixes(options, context)),
});
