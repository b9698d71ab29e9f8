import type { Item } from '@krm-fleet/runtime';
import { addTo, child, equal, isMap, keysOf, toJson, type Path, type Value } from '@krm-fleet/yaml';

/** One place where two builds of a tree disagree. A resource that only one of them has is missing on the other side. */
export interface Difference {
  ours: Item | undefined;
  theirs: Item | undefined;
  path: Path;
  /** The list has the same items on both sides, in another order. */
  isOrder?: boolean;
}

const documentNumbers = new WeakMap<object, number>();
let lastNumber = 0;

/** The same for a resource in each build of a tree, whatever has become of its id. Copies of one base share it. */
export function keyOfOrigin({ origin }: Item): string {
  if (!origin) return '';
  if (!documentNumbers.has(origin.document)) documentNumbers.set(origin.document, ++lastNumber);
  return `${documentNumbers.get(origin.document)}/${origin.path.join('/')}`;
}

/** Both lists are in the order of gathering. */
export function compareBuilds(ours: readonly Item[], theirs: readonly Item[]): Difference[] {
  const waiting = new Map<string, Item[]>();
  for (const item of theirs.toReversed()) addTo(waiting, keyOfOrigin(item), item);
  const differences = ours.flatMap((item): Difference[] => {
    const other = waiting.get(keyOfOrigin(item))?.pop();
    if (!other) return [{ ours: item, theirs: undefined, path: [] }];
    return differingFields(item.value, other.value, []).map((field) => ({
      ours: item,
      theirs: other,
      ...field,
    }));
  });
  return [
    ...differences,
    ...[...waiting.values()].flat().map((item) => ({ ours: undefined, theirs: item, path: [] })),
  ];
}

export function differingFields(
  a: Value | undefined,
  b: Value | undefined,
  path: Path = [],
): Pick<Difference, 'path' | 'isOrder'>[] {
  if (equal(a, b)) return [];
  if (isMap(a) && isMap(b))
    return [...new Set([...keysOf(a), ...keysOf(b)])].flatMap((key) =>
      differingFields(child(a, key), child(b, key), [...path, key]),
    );
  if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return [{ path }];
  const texts = (list: Value[]): string[] => list.map((item) => toJson(child(item, 'name') ?? item));
  const [ours, theirs] = [texts(a), texts(b)];
  if (!equal(ours, theirs) && equal(ours.toSorted(), theirs.toSorted())) return [{ path, isOrder: true }];
  return a.flatMap((item, index) => differingFields(item, b[index], [...path, index]));
}
