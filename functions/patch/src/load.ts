import { isText } from '@krm-fleet/kubernetes';
import { readOperations, type Operation } from '@krm-fleet/kubernetes/json-patch';
import {
  InputError,
  isMap,
  nameOf,
  type ConfigContext,
  type Mapping,
  type Selector,
  type Value,
} from '@krm-fleet/sdk';
import { child, describeType, type Key, type ParseOptions } from '@krm-fleet/yaml';
import type { Json6902Entry, PatchEntry } from './schema.ts';

interface Common {
  /** Says which patch this is, in explanations: `memory.yaml` or `patches[2]`. */
  label: string;
  /** Whether kustomize expects it to rename: a JSON patch under `patches`, or a merge patch that is allowed to. */
  mayRename: boolean;
}

export interface MergePatch extends Common {
  document: Mapping;
  isFile: boolean;
  /** With none, the patch is for the resource that has its id. */
  target: Selector | undefined;
  options: {
    targeted: boolean;
    allowNameChange?: boolean | undefined;
    allowKindChange?: boolean | undefined;
  };
}

export interface JsonPatch extends Common {
  /** The operations of each document in the file. */
  documents: Operation[][];
  /** The first list as it was written. */
  document: Value[];
  target: Selector;
}

/** Nothing changes it or takes a part of it, so it can be applied any number of times. */
export type Patch = MergePatch | JsonPatch;

export interface LoadOptions {
  /** For merge patches, which are read as resources are. A JSON patch always has Kubernetes' scalars. */
  parse?: ParseOptions | undefined;
  /**
   * Takes two things that kustomize refuses: a merge patch that has a target but no kind or name, and operations
   * between brackets that are YAML but not JSON.
   */
  lenient?: boolean;
}

/** A field of a config that holds a patch's text, or the name of its file. */
interface Source {
  holder: object;
  key: Key;
  text: string;
  isFile: boolean;
  label: string;
}

export function isJsonPatch(patch: Patch): patch is JsonPatch {
  return 'documents' in patch;
}

/** For a Kustomization's `patches`. Faults go to the context's report, as they do for the other two fields. */
export function loadPatches(
  entries: readonly PatchEntry[] | undefined,
  context: ConfigContext,
  options: LoadOptions = {},
): Patch[] {
  return (entries ?? []).flatMap((entry, index) => loadEntry(entry, `patches[${index}]`, context, options));
}

export function loadEntry(
  entry: PatchEntry,
  label: string,
  context: ConfigContext,
  options: LoadOptions,
): Patch[] {
  const { target, options: { allowNameChange, allowKindChange, ...unknown } = {} } = entry;
  for (const key of Object.keys(unknown))
    context.report.warning('is no option; there are allowNameChange and allowKindChange', entry, [
      'options',
      key,
    ]);
  const source = sourceOf(entry, 'patch', label);
  // As in kustomize, where a block at the end of the text so loses its last line break.
  if (!source.isFile) source.text = source.text.trimEnd();
  return attempt(source, context, () => {
    const documents = read(source, context, options.parse);
    if (Array.isArray(documents[0])) {
      if (documents.flat().length === 0) return [];
      if (!target) throw new InputError('a JSON patch needs a "target", which says what it is for', entry);
      const lists = readLists(source, context, options);
      return [jsonPatch(source, lists, target, true)];
    }
    if (target && documents.length > 1)
      throw new InputError(`holds ${documents.length} patches, but with a "target" there can be only one`);
    return documents.map((document) => ({
      label: source.label,
      isFile: source.isFile,
      mayRename: Boolean(allowNameChange || allowKindChange),
      document: mergeDocument(document, Boolean(target && options.lenient)),
      target,
      options: { targeted: target !== undefined, allowNameChange, allowKindChange },
    }));
  });
}

export function loadPatchesStrategicMerge(
  entries: readonly string[] | undefined,
  context: ConfigContext,
  options: LoadOptions = {},
): Patch[] {
  return loadMergePatches(sourcesIn(entries ?? [], 'patchesStrategicMerge'), context, options);
}

/** A file's name has neither a line break nor the colon of a map. */
export function sourcesIn(entries: readonly string[], field: string): Source[] {
  return entries.map((text, key) => {
    const isFile = !/\n|:\s|^\s*\{/.test(text);
    return { holder: entries, key, text, isFile, label: isFile ? text : `${field}[${key}]` };
  });
}

export function loadMergePatches(
  sources: readonly Source[],
  context: ConfigContext,
  options: LoadOptions,
): Patch[] {
  let empty = 0;
  const patches = sources.flatMap((source) =>
    attempt(source, context, () => {
      const documents = read(source, context, options.parse);
      if (documents.length === 0) empty++;
      return documents.map((document) => ({
        label: source.label,
        isFile: source.isFile,
        mayRename: false,
        document: mergeDocument(document, false),
        target: undefined,
        options: { targeted: true },
      }));
    }),
  );
  const [first] = sources;
  if (first && empty === sources.length) context.report.error('holds no patch', first.holder, [first.key]);
  return patches;
}

export function loadPatchesJson6902(
  entries: readonly Json6902Entry[] | undefined,
  context: ConfigContext,
  options: LoadOptions = {},
): Patch[] {
  return (entries ?? []).flatMap((entry, index) =>
    loadJsonPatch(sourceOf(entry, 'patch', `patchesJson6902[${index}]`), entry.target, context, options),
  );
}

export function loadJsonPatch(
  source: Source,
  target: Selector,
  context: ConfigContext,
  options: LoadOptions,
): Patch[] {
  return attempt(source, context, () => [
    jsonPatch(source, readLists(source, context, options), target, false),
  ]);
}

export function sourceOf(holder: object, field: string, label: string): Source {
  const path = child(holder, 'path');
  if (isText(path)) return { holder, key: 'path', text: path, isFile: true, label: path };
  const text = child(holder, field);
  return { holder, key: field, text: isText(text) ? text : '', isFile: false, label };
}

function attempt({ holder, key }: Source, context: ConfigContext, load: () => Patch[]): Patch[] {
  return context.attempt(load, holder, [key]) ?? [];
}

function read(
  { holder, key, text, isFile }: Source,
  { files }: ConfigContext,
  parse: ParseOptions | undefined,
): Value[] {
  if (!isFile) return files.readInline(text, holder, key, parse);
  files.freeze(text);
  return files.read(text, parse);
}

function readLists(source: Source, context: ConfigContext, { parse, lenient }: LoadOptions): Value[] {
  const lists = read(source, context, {
    ...parse,
    schema: parse?.schema === 'kustomize' ? 'kustomization' : 'kubernetes',
  });
  const text = lenient ? '' : source.isFile ? context.files.text(source.text) : source.text.trimStart();
  try {
    if (text.startsWith('[')) JSON.parse(text);
  } catch {
    throw new InputError(
      'a patch that starts with "[" must be JSON; quote its keys, or give each operation a dash',
    );
  }
  return lists;
}

function jsonPatch({ label }: Source, lists: Value[], target: Selector, mayRename: boolean): JsonPatch {
  const documents = lists.map((list) => {
    if (Array.isArray(list)) return readOperations(list);
    throw new InputError(`a JSON patch must be a list of operations, but this is ${describeType(list)}`);
  });
  const [document] = lists;
  if (!Array.isArray(document) || document.length === 0) throw new InputError('holds no operation');
  return { label, mayRename, documents, document, target };
}

function mergeDocument(document: Value, mayBeNameless: boolean): Mapping {
  if (!isMap(document))
    throw new InputError(`a merge patch must be a map, but this is ${describeType(document)}`);
  if (isText(document.op) && isText(document.path))
    throw new InputError('a JSON patch is a list; put a dash before each operation', document);
  if (!mayBeNameless && (!isText(document.kind) || nameOf(document) === ''))
    throw new InputError(
      'a merge patch needs a kind and a metadata.name; with a target, any will do',
      document,
    );
  return document;
}
