import { wholeMatcher } from '@krm-fleet/kubernetes';
import { configMap, defineFunction, schema as s, type Check, type ConfigContext } from '@krm-fleet/runtime';
import { DEFAULTS, fieldSpecs, kptKind, kustomizeKind } from '@krm-fleet/transform';
import { isRegistry, type ImageRule } from './rule.ts';
import { setImages, type ImageOptions } from './set-images.ts';

const noSpace = { pattern: '^\\S*$', hint: 'free of spaces' };

const ruleFields = {
  name: s.text('The image to match: a name, an anchored pattern, or `registry/*`.', {
    minLength: 1,
    check: (name) => void wholeMatcher(isRegistry(name) ? name.slice(0, -2) : name),
  }),
  newName: s.optional(
    s.text('Replaces the name. With `registry/*`, the rest of each name is kept.', noSpace),
  ),
  newTag: s.optional(s.text('Replaces the tag and the digest.', noSpace)),
  digest: s.optional(s.text('Replaces the digest and, without newTag, the tag.', noSpace)),
  tagSuffix: s.optional(s.text('Extends the tag, and drops the digest.', noSpace)),
  container: s.optional(s.text('Change only containers of this name.')),
};

const checkRule: Check<ImageRule> = ({ name, newName }, fault) => {
  if (!name || !newName || isRegistry(name) === isRegistry(newName)) return;
  fault(isRegistry(name) ? 'must end in /* because name does' : 'may end in /* only if name does', [
    'newName',
  ]);
};

export const imageRule = s.object('Which image to change, and how.', ruleFields, { check: checkRule });

const kptRule = s.object('Which image to change, and how.', ruleFields, {
  check(rule, fault) {
    checkRule(rule, fault);
    if (!['newName', 'newTag', 'digest', 'tagSuffix'].some((key) => key in rule))
      fault('needs newName, newTag or digest');
  },
});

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
