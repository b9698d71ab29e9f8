import { configMap, defineFunction } from '@krm-fleet/sdk';
import { DEFAULTS, fieldSpecs, kptKinds, kustomizeKind } from '@krm-fleet/transform';
import { setAnnotations, type AnnotationOptions } from './set-annotations.ts';
import { annotations } from './schema.ts';

export default defineFunction<AnnotationOptions>({
  name: 'set-annotations',
  summary: 'Adds annotations to resources and their pod templates.',
  idempotent: true,
  keepsText: true,
  example: `apiVersion: fn.krm-fleet.dev/v1alpha1
kind: AnnotationsTransformer
metadata:
  name: pager
annotations:
  example.com/pager: 800-555-0100
`,
  configs: [
    kustomizeKind({
      kind: 'AnnotationsTransformer',
      description: "kustomize's spelling.",
      fields: { annotations: annotations(), fieldSpecs: fieldSpecs('Replaces the default fields.') },
      toOptions: ({ annotations, fieldSpecs }) => ({ annotations, fieldSpecs }),
    }),
    ...kptKinds({
      kind: 'SetAnnotations',
      formerKind: 'SetAnnotationConfig',
      description: "The kpt catalog's spelling.",
      fields: {
        annotations: annotations({ minProperties: 1 }),
        additionalAnnotationFields: fieldSpecs('Adds to the default fields.'),
        fieldSpecs: fieldSpecs("The catalog's other name for additionalAnnotationFields."),
      },
      toOptions: (config) => ({
        annotations: config.annotations,
        moreFieldSpecs: [...(config.additionalAnnotationFields ?? []), ...(config.fieldSpecs ?? [])],
      }),
    }),
    configMap({
      name: 'set-annotations',
      data: annotations({ minProperties: 1 }),
      toOptions: (data) => ({ ...DEFAULTS, annotations: data }),
    }),
  ],
  run: setAnnotations,
});
