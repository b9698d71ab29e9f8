import { isLabelValue, isQualifiedName } from '@krm-fleet/kubernetes';
import { configMap, defineFunction, schema as s, type InferFields } from '@krm-fleet/runtime';
import { DEFAULTS, fieldSpecs, kptKind, kustomizeKind } from '@krm-fleet/transform';
import type { Depth } from './fields.ts';
import { setLabels, type LabelOptions } from './set-labels.ts';

export function labels({ minProperties = 0 } = {}) {
  return s.map('The labels to add or overwrite.', s.text(''), {
    minProperties,
    check(pairs, fault) {
      for (const [key, value = ''] of Object.entries(pairs)) {
        if (!isQualifiedName(key))
          fault('is not a valid label key, such as `tier` or `example.com/tier`', [key]);
        // A kustomization may leave the value to a var.
        if (!isLabelValue(value) && !value.includes('$(')) {
          fault('is not a valid label value: use at most 63 letters, digits and inner `-_.`', [key]);
        }
      }
    },
  });
}

export const labelEntryFields = {
  includeSelectors: s.optional(s.boolean('Label selectors and templates too.')),
  includeTemplates: s.optional(s.boolean('Label templates too, but not selectors.')),
  includeVolumeClaimTemplates: s.optional(
    s.boolean("Label a StatefulSet's claim templates, which are immutable. By default, if templates are."),
  ),
  fields: fieldSpecs('Adds to the default fields.'),
};

/** `unstated` is the depth of an entry that has neither includeSelectors nor includeTemplates. */
export function entryOptions(entry: InferFields<typeof labelEntryFields>, unstated: Depth) {
  const { includeSelectors, includeTemplates } = entry;
  const stated: Depth = includeSelectors ? 'selectors' : includeTemplates ? 'templates' : 'metadata';
  return {
    depth: (includeSelectors ?? includeTemplates) === undefined ? unstated : stated,
    claimTemplates: entry.includeVolumeClaimTemplates,
    moreFieldSpecs: entry.fields,
  };
}

const KPT = { depth: 'selectors', sparingly: true, skipLocalConfig: true } as const;

export default defineFunction<LabelOptions>({
  name: 'set-labels',
  summary: 'Adds labels to resources, their pod templates and the selectors that find those pods.',
  idempotent: true,
  example: `apiVersion: fn.krm-fleet.dev/v1alpha1
kind: LabelTransformer
metadata:
  name: team
labels:
  team: shop
includeTemplates: true
`,
  configs: [
    kustomizeKind({
      kind: 'LabelTransformer',
      description: "kustomize's spelling. With neither include option, it acts as commonLabels does.",
      fields: {
        labels: labels(),
        ...labelEntryFields,
        fieldSpecs: fieldSpecs('Replaces the default fields.'),
      },
      toOptions: (config) => ({
        labels: config.labels,
        ...entryOptions(config, 'selectors'),
        fieldSpecs: config.fieldSpecs,
      }),
    }),
    kptKind({
      kind: 'SetLabels',
      description: "The kpt catalog's spelling.",
      fields: { labels: s.withDefault(labels(), {}) },
      toOptions(config, { report }) {
        if (Object.keys(config.labels).length === 0)
          report.warning('has no labels, so nothing changes', config);
        return { ...KPT, labels: config.labels };
      },
    }),
    configMap({
      name: 'set-labels',
      data: labels({ minProperties: 1 }),
      toOptions: (data) => ({ ...DEFAULTS, ...KPT, labels: data }),
    }),
  ],
  run: setLabels,
});
