import { child, isMap, textOf, type Container, type Key, type Path, type Value } from '@krm-fleet/yaml';
import type { Segment } from './parse.ts';

export interface FoundField {
  container: Container;
  key: Key;
  value: Value;
  path: Path;
}

/** The index that a key stands for in a list. It may lie outside the list. */
export function listIndex(list: readonly Value[], key: string): number | undefined {
  if (key === '-') return list.length - 1;
  return /^\d+$/.test(key) ? Number(key) : undefined;
}

/** The text that `[key=value]` compares for one list item. */
export function matchedText(list: Value[], index: number, key: string): string | undefined {
  const item = list[index];
  if (key === '') return textOf(list, index);
  return isMap(item) ? textOf(item, key) : undefined;
}

function firstKey(container: Container, segment: Segment): Key | undefined {
  if (segment.type === 'every') return undefined;
  if (!Array.isArray(container)) return segment.type === 'key' ? segment.key : undefined;
  if (segment.type === 'key') return listIndex(container, segment.key);
  return container.findIndex((_, index) => matchedText(container, index, segment.key) === segment.value);
}

/** The one field that a path names: `[key=value]` takes the first match, and `*` finds nothing. */
export function findField(root: Value, segments: readonly Segment[]): FoundField | undefined {
  let found: FoundField | undefined;
  for (const segment of segments) {
    const container = found ? found.value : root;
    if (typeof container !== 'object' || container === null) return undefined;
    const key = firstKey(container, segment);
    const value = key === undefined ? undefined : child(container, key);
    if (key === undefined || value === undefined) return undefined;
    found = { container, key, value, path: [...(found?.path ?? []), key] };
  }
  return found;
}
