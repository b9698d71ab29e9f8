import { configMap, defineFunction, schema as s } from '@krm-fleet/sdk';
import { DEFAULTS, fieldSpecs, kptKinds, kustomizeKind } from '@krm-fleet/transform';
import { setLabels, type LabelOptions } from './set-labels.ts';
import { entryOptions, labelEntryFields, labels } from './schema.ts';

const KPT = { depth: 'selectors', sparingly: true, skipLocalConfig: true } as const;

export default defineFunction<LabelOptions>({
  name: 'set-labels',
  summary: 'Adds labels to resources, their pod templates and the selectors that find those pods.',
  idempotent: true,
  keepsText: true,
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
    ...kptKinds({
      kind: 'SetLabels',
      formerKind: 'SetLabelConfig',
      description: "The kpt catalog's spelling.",
      fields: {
        labels: s.withDefault(labels(), {}),
        additionalLabelFields: fieldSpecs('Adds to the default fields.'),
        fieldSpecs: fieldSpecs("The catalog's other name for additionalLabelFields."),
      },
      toOptions(config, { report }) {
        if (Object.keys(config.labels).length === 0)
          report.warning('has no labels, so nothing changes', config);
        const moreFieldSpecs = [...(config.additionalLabelFields ?? []), ...(config.fieldSpecs ?? [])];
        return { ...KPT, labels: config.labels, moreFieldSpecs };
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
