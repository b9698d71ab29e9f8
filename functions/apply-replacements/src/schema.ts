import { parseFieldPath } from '@krm-fleet/kubernetes/field-path';
import { didYouMean } from '@krm-fleet/runtime';
import { schema as s, type Check, type Infer, type InferFields } from '@krm-fleet/sdk';
import { selectorFields } from '@krm-fleet/transform';
import { parseFormat, sourcesIn } from './format.ts';

const partFields = {
  delimiter: s.optional(s.text('Splits the text into parts.')),
  index: s.optional(
    s.integer('The part, from 0. In a target, a negative one prepends and a larger one appends.'),
  ),
  indexFromEnd: s.optional(s.integer('The part, counted from the end: 1 is the last.', { minimum: 1 })),
  encoding: s.optional(s.choice('The field, or the document that the path enters, is base64.', ['base64'])),
};

export type PartOptions = InferFields<typeof partFields>;

const checkPart: Check<PartOptions> = ({ delimiter, index, indexFromEnd }, fault) => {
  if (indexFromEnd === undefined) return;
  if (index !== undefined) fault('cannot be used with `index`; keep one', ['indexFromEnd']);
  if (!delimiter) fault('needs a `delimiter`', ['indexFromEnd']);
};

const ifMissing = (description: string) => s.optional(s.choice(description, ['error', 'skip']));

export const source = s.object('The one resource and field to read.', {
  ...selectorFields,
  fieldPath: s.optional(
    s.text('Keys joined by dots; `metadata.name` if left out.', {
      check(text, fault) {
        if (text === '' || parseFieldPath(text).every(({ type }) => type !== 'every')) return;
        fault('a source is one value, so it cannot have `*`; write an index or [key=value]');
      },
    }),
  ),
  options: s.optional(
    s.object(
      'How to read the field.',
      {
        ...partFields,
        ifMissing: ifMissing('With `skip`, a missing resource or field skips the replacement.'),
        create: s.optional(s.boolean('Has no effect on a source.')),
      },
      { check: checkPart },
    ),
  ),
});

const target = s.object('', {
  select: s.object('The resources to write to; `{}` selects all.', selectorFields),
  reject: s.optional(
    s.list('Leaves out a resource that meets all of one entry.', s.object('', selectorFields)),
  ),
  fieldPaths: s.optional(
    s.list(
      'Keys joined by dots, with indexes, `[key=value]` and `*`; `metadata.name` if left out.',
      s.text('', { check: (text) => void parseFieldPath(text) }),
    ),
  ),
  options: s.optional(
    s.object(
      'How to write the fields.',
      {
        ...partFields,
        ifMissing: ifMissing('With `skip`, a resource that lacks the field is left alone.'),
        create: s.optional(s.boolean('Add the field where it is missing.')),
        type: s.optional(
          s.choice('The type to write, whatever the schema says.', [
            'string',
            'integer',
            'number',
            'boolean',
            'object',
            'array',
          ]),
        ),
      },
      { check: checkPart },
    ),
  ),
});

export const entryFields = {
  source: s.optional(source),
  sourceValue: s.optional(s.anyValue('A literal value, in place of `source`.')),
  sources: s.optional(
    s.map('Named sources for `format`, each written like `source`.', source, { minProperties: 1 }),
  ),
  format: s.optional(
    s.string('Text with `{name}` for each of `sources`. `{{` and `}}` give braces.', {
      check: (text) => void parseFormat(text),
    }),
  ),
  targets: s.optional(s.list('Where to write the value.', target)),
};

export type Source = Infer<typeof source>;
export type Target = Infer<typeof target>;
export type InlineEntry = InferFields<typeof entryFields>;

// Presence is tested with `in`: a field that has a fault of its own is there, but undefined.
export const checkEntry: Check<InlineEntry> = (entry, fault) => {
  const origins = ['source', 'sourceValue', 'sources'].filter((name) => name in entry);
  if (origins.length === 0) fault('needs one of `source`, `sourceValue` and `sources`');
  if (origins.length > 1) fault(`has \`${origins.join('` and `')}\`; keep one`);
  if (!('targets' in entry)) fault('needs `targets`');
  if ('sources' in entry !== 'format' in entry) fault('`sources` and `format` go together; add the other');
  if (!entry.sources || entry.format === undefined) return;

  const names = Object.keys(entry.sources);
  for (const name of knownSourcesIn(entry.format).filter((used) => !names.includes(used))) {
    // Anything but a plain word is more likely JSON with its braces left single, and may hold a secret.
    const what = /^[\w.-]+$/.test(name) ? `{${name}} is` : 'the text in one pair of braces is';
    const advice = `write {{ and }} for braces${didYouMean(name, names)}`;
    fault(`${what} not among the sources (${names.join(', ')}); ${advice}`, ['format']);
  }
};

function knownSourcesIn(format: string): string[] {
  try {
    return sourcesIn(parseFormat(format));
  } catch {
    // The field's own check reports it.
    return [];
  }
}

const entry = s.object(
  '',
  {
    ...entryFields,
    path: s.optional(
      s.string('A file with one replacement or a list, in place of all else.', { minLength: 1 }),
    ),
  },
  {
    check(value, fault) {
      if (!('path' in value)) checkEntry(value, fault);
      else if (Object.keys(entryFields).some((name) => name in value))
        fault('`path` stands alone; give the other fields an entry of their own');
    },
  },
);

export type Entry = Infer<typeof entry>;

export const replacementsField = s.list(
  'Values to copy, in order. Each sees what the last one wrote.',
  entry,
);
