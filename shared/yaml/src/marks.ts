import type { Container, Key, Scalar } from './value.ts';

/** How a scalar was written, where that changes kustomize's result and the value does not show it. */
export type Style =
  'plain' | 'quoted' | 'folded' | 'timestamp' | 'binary' | 'valueless' | 'valueless-in-flow';

export interface Mark {
  /** The mark is void once another value stands in its place. */
  readonly value: Scalar;
  /** Such as `1.10`, `0644` or `~`. */
  readonly spelling?: string;
  readonly style?: Style;
  /** A step made it from text, and kustomize gives it a type only when it prints it. */
  readonly isUntyped?: boolean;
}

/** What plain data forgets about one map or list. */
export interface Marks {
  scalars: Map<Key, Mark> | undefined;
  /** Kept only for a map with numeric keys, which JavaScript reorders. */
  order: string[] | undefined;
  /** Keys that were written plain, and read as a number, a boolean, a date or null. */
  typedKeys: Set<string> | undefined;
  /** Entries that the text leaves out, and may go on leaving out while all of them stand. */
  implied: Readonly<Record<string, Scalar>> | undefined;
  /** Copies share their marks until one of them changes any. */
  shared: boolean;
}

const table = new WeakMap<Container, Marks>();

export function marksOf(container: Container): Readonly<Marks> | undefined {
  return table.get(container);
}

export function editMarks(container: Container): Marks {
  const known = table.get(container);
  if (known && !known.shared) return known;
  const marks = {
    scalars: known?.scalars && new Map(known.scalars),
    order: known?.order && [...known.order],
    typedKeys: known?.typedKeys && new Set(known.typedKeys),
    implied: known?.implied,
    shared: false,
  };
  table.set(container, marks);
  return marks;
}

export function shareMarks(copy: Container, original: Container): void {
  const marks = table.get(original);
  if (marks === undefined) return;
  marks.shared = true;
  table.set(copy, marks);
}

export function forgetMarks(container: Container): void {
  table.delete(container);
}

export function markOf(container: Container, key: Key): Mark | undefined {
  const mark = table.get(container)?.scalars?.get(key);
  return mark && Object.is(mark.value, (container as Record<Key, unknown>)[key]) ? mark : undefined;
}

export function setMark(container: Container, key: Key, mark: Mark | undefined): void {
  if (mark) (editMarks(container).scalars ??= new Map()).set(key, mark);
  else if (table.get(container)?.scalars?.has(key)) editMarks(container).scalars?.delete(key);
}

export function markTypedKey(container: Container, key: string): void {
  (editMarks(container).typedKeys ??= new Set()).add(key);
}
