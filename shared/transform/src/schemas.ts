import { parseFieldSpecPath, parseLabelSelector, wholeMatcher } from '@krm-fleet/kubernetes';
import { schema as s } from '@krm-fleet/runtime';

/** A name, or a pattern that must match the whole of one. */
function nameOrPattern(description: string) {
  return s.text(description, { check: (text) => void wholeMatcher(text) });
}

export const kindFilterFields = {
  group: s.optional(s.string('The API group; `core` for the core group alone.')),
  version: s.optional(s.string('The API version.')),
  kind: s.optional(s.string('The kind.')),
};

const fieldSpecPath = s.string(
  'Keys joined by `/`. `\\/` is a slash, and `name[]` a list that is never created.',
  { minLength: 1, check: (text) => void parseFieldSpecPath(text) },
);

export const fieldSpec = s.object('', {
  ...kindFilterFields,
  path: fieldSpecPath,
  create: s.optional(s.boolean('Add the field where it is missing.')),
});

export function fieldSpecs(description: string) {
  return s.optional(s.list(description, fieldSpec));
}

const labelSelector = (description: string) =>
  s.optional(s.string(description, { check: (text) => void parseLabelSelector(text) }));

export const selectorFields = {
  group: s.optional(nameOrPattern('The API group, or a pattern.')),
  version: s.optional(nameOrPattern('The API version, or a pattern.')),
  kind: s.optional(nameOrPattern('The kind, or a pattern.')),
  name: s.optional(nameOrPattern('The name, now or before a rename, or a pattern.')),
  namespace: s.optional(nameOrPattern('The namespace, now or before a move, or a pattern.')),
  labelSelector: labelSelector('Labels, in kubectl syntax: `tier=web,env in (a,b)`.'),
  annotationSelector: labelSelector('Annotations, in the same syntax.'),
};

export const exclusion = s.object(
  '',
  {
    ...selectorFields,
    path: s.optional({
      ...fieldSpecPath,
      json: {
        ...fieldSpecPath.json,
        description: 'Excludes only this field of them, with a path as in a field spec.',
      },
    }),
  },
  { minProperties: 1 },
);

export const exclude = s.optional(s.list('Resources, or single fields, to leave alone.', exclusion));

export const assumeExisting = s.optional(
  s.list(
    'Resources that the other namespace already has, so that a reference to one still works after a move.',
    s.object('', selectorFields, { minProperties: 1 }),
  ),
);

const ignored = s.optional(s.anyValue(''));

/** For a file that a config names: in a kpt package it must be a resource, to be among the items. */
export const envelope = { apiVersion: ignored, kind: ignored, metadata: ignored };
