import { schema as s, type InferFields } from '@krm-fleet/sdk';

export const generatorOptions = s.object('How the resources are made.', {
  labels: s.optional(s.map('Labels to give them.', s.text(''))),
  annotations: s.optional(s.map('Annotations to give them.', s.text(''))),
  disableNameSuffixHash: s.optional(s.boolean('Leave the hash of the content out of the name.')),
  immutable: s.optional(s.boolean('Mark them immutable.')),
});

export const configMapFields = {
  name: s.optional(s.text('The name, before its hash.')),
  namespace: s.optional(s.text('The namespace.')),
  behavior: s.optional(
    s.string(
      '`merge` adds to the resource of that name, and `replace` takes its place. By default `create`.',
    ),
  ),
  literals: s.optional(s.list('Pairs, written as `key=value`.', s.string(''))),
  files: s.optional(s.list('Files, each a value: `path`, or `key=path`.', s.string(''))),
  envs: s.optional(s.list('Files with a `key=value` on each line.', s.string(''))),
  env: s.optional(s.string('One more such file.')),
  options: s.optional(generatorOptions),
};

export const secretFields = {
  ...configMapFields,
  type: s.optional(s.string("The Secret's type. By default `Opaque`.")),
};

export type GeneratorEntry = InferFields<typeof secretFields>;
export type GeneratorOptions = NonNullable<GeneratorEntry['options']>;
