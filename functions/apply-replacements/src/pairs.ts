import type { Fields } from '@krm-fleet/runtime';
import { schema as s, type ConfigContext, type Infer } from '@krm-fleet/sdk';
import { selectorFields } from '@krm-fleet/transform';
import { source, type Entry } from './schema.ts';

function under(prefix: string, fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [`${prefix}.${key}`, field]));
}

function partOf(data: object, prefix: string): Record<string, string> | undefined {
  const entries = Object.entries(data).filter(([key]) => key.startsWith(`${prefix}.`));
  if (entries.length === 0) return undefined;
  return Object.fromEntries(entries.map(([key, value]) => [key.slice(prefix.length + 1), value]));
}

/** One replacement with one target, as `key=value` pairs. */
export const pairs = s.object(
  '',
  {
    ...(under('source', { ...selectorFields, fieldPath: source.fields.fieldPath }) as object),
    sourceValue: s.optional(s.text('A literal value, in place of the source.')),
    ...(under('select', selectorFields) as object),
    fieldPath: s.optional(s.text('The field to write.', { minLength: 1 })),
    create: s.optional(s.choice('Add the field where it is missing.', ['true', 'false'])),
    path: s.optional(s.string('A file of replacements, in place of all else.', { minLength: 1 })),
  },
  {
    check(data, fault) {
      if ('path' in data) return Object.keys(data).length > 1 ? fault('`path` stands alone') : undefined;
      if (!partOf(data, 'source') === !('sourceValue' in data))
        fault('needs either `sourceValue`, or a source such as `source.name`');
      if (!partOf(data, 'select')) fault('needs a target, such as `select.kind`');
      if (!('fieldPath' in data)) fault('needs `fieldPath`');
    },
  },
);

export function entryOf(data: Infer<typeof pairs>, { files }: ConfigContext): Entry {
  const { path, sourceValue, fieldPath = '', create } = data;
  if (path !== undefined) return data;
  const from = partOf(data, 'source');
  const target = {
    select: partOf(data, 'select') ?? {},
    fieldPaths: [fieldPath],
    options: { create: create === 'true' },
  };
  const entry = { ...(from ? { source: from } : { sourceValue }), targets: [target] };
  for (const part of [entry, target, from ?? {}]) files.sources.registerPart(part, data);
  return entry;
}
