import { isHostAnnotation, isQualifiedName } from '@krm-fleet/kubernetes';
import { configMap, defineFunction, schema as s } from '@krm-fleet/runtime';
import { DEFAULTS, fieldSpecs, kptKind, kustomizeKind } from '@krm-fleet/transform';
import { setAnnotations, type AnnotationOptions } from './set-annotations.ts';

export function annotations({ minProperties = 0 } = {}) {
  return s.map('The annotations to add or overwrite.', s.text(''), {
    minProperties,
    check(pairs, fault) {
      for (const key of Object.keys(pairs)) {
        if (isHostAnnotation(key)) fault('belongs to kpt and kustomize, and cannot be set', [key]);
        else if (!isQualifiedName(key.toLowerCase()))
          fault('is not a valid annotation key, such as `example.com/owner`', [key]);
      }
    },
  });
}

export default defineFunction<AnnotationOptions>({
  name: 'set-annotations',
  summary: 'Adds annotations to resources and their pod templates.',
  idempotent: true,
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
    kptKind({
      kind: 'SetAnnotations',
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
