import { configMap, defineFunction, type ConfigContext } from '@krm-fleet/sdk';
import { DEFAULTS, fieldSpecs, kptKind, kustomizeKind } from '@krm-fleet/transform';
import type { ImageRule } from './rule.ts';
import { setImages, type ImageOptions } from './set-images.ts';
import { imageRule, kptRule } from './schema.ts';

/** In the catalog a digest takes the place of a new tag. */
function fromKpt(rule: ImageRule, { report }: ConfigContext): ImageRule[] {
  if (!rule.digest || !rule.newTag) return [rule];
  report.warning('is not used, because digest is given', rule, ['newTag']);
  return [{ ...rule, newTag: undefined }];
}

export default defineFunction<ImageOptions>({
  name: 'set-image',
  summary: 'Changes the name, tag or digest of container images.',
  idempotent: true,
  keepsText: true,
  example: `apiVersion: fn.krm-fleet.dev/v1alpha1
kind: ImageTagTransformer
metadata:
  name: mirror
imageTag:
  name: example.com/*
  newName: mirror.example.com/cache/*
`,
  configs: [
    kustomizeKind({
      kind: 'ImageTagTransformer',
      description: "kustomize's spelling.",
      fields: {
        imageTag: imageRule,
        fieldSpecs: fieldSpecs('Replaces the default fields; container lists are always searched.'),
      },
      toOptions: ({ imageTag, fieldSpecs }) => ({ rules: [imageTag], fieldSpecs }),
    }),
    kptKind({
      kind: 'SetImage',
      description: "The kpt catalog's spelling.",
      fields: { image: kptRule, additionalImageFields: fieldSpecs('Adds to the default fields.') },
      toOptions: (config, context) => ({
        rules: fromKpt(config.image, context),
        moreFieldSpecs: config.additionalImageFields,
      }),
    }),
    configMap({
      name: 'set-image',
      data: kptRule,
      toOptions: (data, context) => ({ ...DEFAULTS, rules: fromKpt(data, context) }),
    }),
  ],
  run: setImages,
});
