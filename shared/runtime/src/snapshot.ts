import { addTo, clone, equal, isContainer, isMap, toJson, type Container, type Value } from '@krm-fleet/yaml';

/** For each list of a snapshot, the items that the real list had. */
const members = new WeakMap<Value[], Value[]>();

/** A deep copy that still knows a list's items after they have moved. */
export function snapshotOf<T extends Container>(live: T): T {
  const copy = clone(live);
  const link = (real: Value | undefined, copied: Value | undefined): void => {
    if (Array.isArray(real) && Array.isArray(copied)) {
      if (!real.some(isContainer)) return;
      members.set(copied, [...real]);
      real.forEach((item, index) => link(item, copied[index]));
    } else if (isMap(real) && isMap(copied)) for (const key in real) link(real[key], copied[key]);
  };
  link(live, copy);
  return copy;
}

/**
 * For each item of `now`, its index in the snapshot, if it was there: the same object, else an equal
 * value, else whatever stood in its place and is gone.
 */
export function formerIndexes(snapshot: Value[], now: Value[]): (number | undefined)[] {
  const real = members.get(snapshot) ?? snapshot;
  if (real.length === now.length && now.every((item, at) => item === real[at] || equal(item, snapshot[at])))
    return [...now.keys()];

  const indexOf = new Map(
    real.flatMap((item, at) => (isContainer(item) ? [[item as Value, at] as const] : [])),
  );
  const former = now.map((item) => indexOf.get(item));
  const taken = new Set(former);
  const take = (at: number, index: number | undefined): void => {
    former[at] = index;
    taken.add(index);
  };
  const isFree = (at: number): boolean => former[at] === undefined && at < snapshot.length && !taken.has(at);
  for (const at of now.keys()) if (isFree(at) && equal(now[at], snapshot[at])) take(at, at);

  const leftOver = new Map<string, number[]>();
  for (let at = snapshot.length - 1; at >= 0; at--) {
    if (taken.has(at)) continue;
    const text = toJson(snapshot[at] ?? null);
    addTo(leftOver, text, at);
  }
  for (const [at, item] of now.entries())
    if (former[at] === undefined) take(at, leftOver.get(toJson(item))?.pop());
  for (const at of now.keys()) if (isFree(at)) take(at, at);
  return former;
}
