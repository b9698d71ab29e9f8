import { isCrd, isText, type FieldSpec } from '@krm-fleet/kubernetes';
import { isMap, wrongType, type Context } from '@krm-fleet/sdk';
import { Targets, type CommonOptions } from '@krm-fleet/transform';
import { child } from '@krm-fleet/yaml';
import { filingOf, imageFinder } from './find-images.ts';
import { requiredLastPart, taggedLastPartOf, type ImageRule } from './rule.ts';
import { Updater } from './updater.ts';

export interface ImageOptions extends CommonOptions {
  rules: ImageRule[];
  /** Replaces the default fields. Container lists are searched in any case. */
  fieldSpecs?: FieldSpec[] | undefined;
  moreFieldSpecs?: FieldSpec[] | undefined;
}

export function setImages(options: ImageOptions, context: Context): void {
  const { configuration, fieldSpecs, moreFieldSpecs = [] } = options;
  for (const rule of options.rules) {
    if (rule.tagSuffix && (rule.newTag || rule.digest))
      context.report.warning('is not used, because newTag or digest is given', rule, ['tagSuffix']);
  }
  const targets = new Targets(context.resources, options);
  const lastParts = options.rules.map(requiredLastPart);
  const usesDefaults =
    !fieldSpecs && moreFieldSpecs.length + configuration.images.length + configuration.workloads.length === 0;
  const filing = usesDefaults && lastParts.every(isText) ? filingOf(context) : undefined;
  const resources = (
    filing
      ? context.resources
          .filedUnder(
            filing.termsOf,
            options.rules.map(({ name }) => taggedLastPartOf(name)),
          )
          .filter((each) => targets.includes(each))
      : targets.resources
  ).filter((resource) => !isCrd(resource));

  const updater = new Updater(options.rules, targets, context, filing?.seen);
  const find = imageFinder(context, fieldSpecs ? undefined : configuration);
  for (const resource of resources) find(resource, updater);
  const specs = [...(fieldSpecs ?? []), ...moreFieldSpecs, ...configuration.images].map((spec) => ({
    ...spec,
    create: false,
  }));
  targets.eachField(
    specs,
    ({ resource, parent, key, spec }) => {
      const value = child(parent, key);
      if (isMap(value) && spec.kind) throw wrongType(resource, parent, key, 'a string, to hold an image');
      if (Array.isArray(value) && !context.dialect.refusesScalars)
        value.forEach((_, index) => updater.update(resource, value, index));
      else updater.update(resource, parent, key);
    },
    specs.length > 0 ? resources : [],
  );
  updater.finish();
  if (context.dialect.warnsOfUnmatchedImages) updater.reportUnmatched();
}
