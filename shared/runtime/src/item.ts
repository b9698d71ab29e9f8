import { hostHistory, type History, type Resource } from '@krm-fleet/kubernetes';
import { clone, copyTies, type Key, type Path, type YamlDocument } from '@krm-fleet/yaml';

/** Where a value stands in a file. */
export interface Origin {
  file: string;
  document: YamlDocument;
  /** From the document's root to the value. */
  path: Path;
  /** For a document in a config's `|` block: that block, and which of its documents this is. */
  block?: { origin: Origin; index: number } | undefined;
}

/** Where a value came from. What lies within it came from the same path below `origin`, unless `fields` has it. */
export interface Trace {
  origin: Origin | undefined;
  /** The step and rule that wrote it, if it is not as it was read. */
  cause?: string | undefined;
  /** The fields that it was copied from, or put together of, as they were then. */
  sources?: readonly Trace[] | undefined;
  /** What stood there before, if that was the same value. */
  repeats?: Trace | undefined;
  fields?: ReadonlyMap<Key, Trace> | undefined;
}

/** All that is known of one resource. Only `value` is edited in place, so a copy can share the rest. */
export interface Item extends History {
  readonly value: Resource;
  /** Where it was read or, for a generated one, configured. */
  origin: Origin | undefined;
  /** Kept up only while the journal is on. */
  trace: Trace | undefined;
  /** It may be read, but not changed. */
  frozen: boolean;
  /** The next render needs it as it is, so only a selector that names its kind or name may change it. */
  isConfig: boolean;
  /** It is in none of the input's files. */
  isNew: boolean;
  /** Where the function that generated it would have it saved. */
  suggestedFile: string | undefined;
  /** Its name is still to gain the hash of its content. */
  needsHash: boolean;
  /** Labels that its selectors did not take, because they would have selected nothing in the input so far. */
  withheldLabels?: readonly { path: Path; labels: readonly [key: string, value: string][] }[];
  /** helm made it, and has had the last word on its namespace. */
  fromChart: boolean;
  /** Some of its labels or annotations are tied to each other. */
  hasTies: boolean;
}

const items = new WeakMap<object, Item>();

export function newItem(value: Resource, origin?: Origin): Item {
  const { previousIds, prefixes, suffixes } = hostHistory(value);
  // prettier-ignore
  return register({ value, origin, trace: undefined, previousIds, repairedIds: 0, prefixes, suffixes, use: undefined, frozen: false, isConfig: false, isNew: false, suggestedFile: undefined, needsHash: false, fromChart: false, hasTies: false });
}

/** For a base that is used more than once. */
export function copyItem<T extends Item>(item: T): T {
  const value = clone(item.value);
  if (item.hasTies) copyTies(item.value, value);
  return register({ ...item, value });
}

function register<T extends Item>(item: T): T {
  items.set(item.value, item);
  return item;
}

/** Functions see plain data; this leads from there back to the record. */
export function findItem(value: object): Item | undefined {
  return items.get(value);
}

/** The trace of one key of a traced map or list. */
export function innerTrace({ origin, cause, sources, fields }: Trace, key: Key): Trace {
  return (
    fields?.get(key) ?? {
      origin: origin && { ...origin, path: [...origin.path, key] },
      cause,
      ...(sources && { sources: sources.map((source) => innerTrace(source, key)) }),
    }
  );
}

/** What gave a resource the value at `path`. */
export function traceAt(item: Item, path: Path): Trace {
  return path.reduce(innerTrace, item.trace ?? { origin: item.origin });
}
