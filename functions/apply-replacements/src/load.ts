import { InputError, defineShape, schema as s, type ConfigContext, type Value } from '@krm-fleet/sdk';
import { envelope } from '@krm-fleet/transform';
import { child } from '@krm-fleet/yaml';
import { parseFormat, sourcesIn } from './format.ts';
import { checkEntry, entryFields, type Entry, type InlineEntry } from './schema.ts';

export interface Replacement {
  /** Says which entry this is, in messages: `replacements[2]` or `ports.yaml[0]`. */
  label: string;
  entry: InlineEntry;
}

const fileEntry = defineShape(
  'replacement file',
  s.object('', { ...entryFields, ...envelope }, { check: checkEntry }),
  { anyCase: true },
);
const wrapper = defineShape(
  'replacement resource file',
  s.object('', { replacements: s.list('', s.anyMap('')), ...envelope }),
);

/** A document is one entry, a list of them, or a resource with such a list under `replacements`. */
function entriesIn(document: Value, context: ConfigContext): InlineEntry[] {
  const isWrapped = child(document, 'replacements') !== undefined;
  const entries = isWrapped ? (context.check(document, wrapper)?.replacements ?? []) : [document].flat();
  return entries.flatMap((entry) => context.check(entry, fileEntry) ?? []);
}

function readFile(entry: Entry, path: string, context: ConfigContext): Replacement[] {
  const read = (): Replacement[] => {
    const documents = context.files.read(path);
    if (documents.length === 0)
      throw new InputError(`"${path}" is empty; it must hold a replacement or a list`);
    return documents
      .flatMap((document) => entriesIn(document, context))
      .map((inline, index) => ({ label: `${path}[${index}]`, entry: inline }));
  };
  return context.attempt(read, entry, ['path']) ?? [];
}

/** kustomize passes over these in silence, and builds that have them are otherwise right. */
function warnOfUnused(entry: InlineEntry, { report }: ConfigContext): void {
  const { source, sources = {}, format = '', targets = [] } = entry;
  const readers = [source, ...Object.values(sources)];
  for (const options of [...readers, ...targets].map((side) => side?.options)) {
    if (options?.index && !options.delimiter)
      report.warning('has no effect without `delimiter`', options, ['index']);
  }
  for (const options of readers.map((reader) => reader?.options)) {
    if (options?.create) report.warning('has no effect on a source', options, ['create']);
  }
  const used = new Set(sourcesIn(parseFormat(format)));
  for (const name of Object.keys(sources)) {
    if (!used.has(name)) report.warning('is not used in `format`', sources, [name]);
  }
}

/** Replaces each `path` entry with what its file holds. Faults go to the context's report. */
export function loadReplacements(list: readonly Entry[] | undefined, context: ConfigContext): Replacement[] {
  const replacements = (list ?? []).flatMap((entry, index) =>
    entry.path === undefined
      ? [{ label: `replacements[${index}]`, entry }]
      : readFile(entry, entry.path, context),
  );
  for (const { entry } of replacements) warnOfUnused(entry, context);
  return replacements;
}
