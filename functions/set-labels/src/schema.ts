import { isLabelValue, isQualifiedName, hasPlaceholder } from '@krm-fleet/kubernetes';
import { schema as s, type InferFields } from '@krm-fleet/sdk';
import { fieldSpecs } from '@krm-fleet/transform';
import type { Depth } from './fields.ts';

export function labels({ minProperties = 0 } = {}) {
  return s.map('The labels to add or overwrite.', s.text(''), {
    minProperties,
    check(pairs, fault) {
      for (const [key, value = ''] of Object.entries(pairs)) {
        if (!isQualifiedName(key))
          fault('is not a valid label key, such as `tier` or `example.com/tier`', [key]);
        // A kustomization may leave the value to a var, or to Flux.
        if (!isLabelValue(value) && !hasPlaceholder(value)) {
          fault('is not a valid label value: use at most 63 letters, digits and inner `-_.`', [key]);
        }
      }
    },
  });
}

export const labelEntryFields = {
  includeSelectors: s.optional(s.boolean('Add the labels to selectors and pod templates too.')),
  includeTemplates: s.optional(s.boolean('Add the labels to pod templates too, but not to selectors.')),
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
