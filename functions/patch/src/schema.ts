import { schema as s, type Check, type Infer } from '@krm-fleet/sdk';
import { selectorFields } from '@krm-fleet/transform';

export const target = s.object(
  'The resources to patch. Every field that is given must match.',
  selectorFields,
);

export const path = s.optional(s.string('A file that holds the patch.'));

export const optionFields = {
  allowNameChange: s.optional(s.boolean('A merge patch gives its own name to the resource.')),
  allowKindChange: s.optional(s.boolean('A merge patch gives its own kind to the resource.')),
};

export const entryFields = {
  patch: s.optional(s.string('The text of a strategic merge patch, or of a list of JSON patch operations.')),
  path,
  target: s.optional(target),
  // kustomize takes any other option, and ignores it.
  options: s.optional(s.object('', optionFields, { open: true })),
};

/** Wants exactly one of `path` and the field that holds the text. */
export function oneSource(field: string): Check<Record<string, unknown>> {
  return (entry, refuse) => {
    const text = entry[field];
    const hasText = typeof text === 'string' && text.trim() !== '';
    if (hasText && entry.path) refuse(`has both "${field}" and "path"; give one`);
    if (!hasText && !entry.path) refuse(`needs "${field}" or "path"`);
  };
}

const patchEntry = s.object('', entryFields, { check: oneSource('patch') });
export type PatchEntry = Infer<typeof patchEntry>;

export const namedTarget = s.object('The resource to patch.', selectorFields, {
  check: ({ name }, refuse) =>
    name ? undefined : refuse('needs a "name"; to select without one, use `patches`'),
});

const json6902Entry = s.object('', { ...entryFields, target: namedTarget }, { check: oneSource('patch') });
export type Json6902Entry = Infer<typeof json6902Entry>;

/** The fields of a Kustomization. */
export const patchFields = {
  patches: s.optional(s.list('Strategic merge patches and JSON patches.', patchEntry)),
  patchesStrategicMerge: s.optional(
    s.list('Strategic merge patches: file names, or their text.', s.string('')),
  ),
  patchesJson6902: s.optional(s.list('JSON patches.', json6902Entry)),
};
