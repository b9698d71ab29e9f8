import { child, isMap, keysOf, newMap, setChild, spellingOf, type Path, type Value } from '@krm-fleet/yaml';

/** Makes `fresh`, which replaces `old` at `path`, agree with it in each field that `isKept`. */
export function restoreKept(
  old: Value | undefined,
  fresh: Value,
  path: Path,
  isKept: (path: Path) => boolean,
): void {
  if (Array.isArray(fresh)) {
    fresh.forEach((item, index) => restoreKept(child(old, index), item, [...path, index], isKept));
  }
  if (!isMap(fresh)) return;
  const before = isMap(old) ? old : newMap();
  for (const key of new Set([...keysOf(fresh), ...keysOf(before)])) {
    const [was, now] = [child(before, key), child(fresh, key)];
    if (isKept([...path, key])) {
      if (was === undefined) delete fresh[key];
      else setChild(fresh, key, was, spellingOf(before, key));
    } else if (now !== undefined && now !== null) restoreKept(was, now, [...path, key], isKept);
    else if (isMap(was)) {
      const rest = newMap();
      restoreKept(was, rest, [...path, key], isKept);
      if (keysOf(rest).length > 0) setChild(fresh, key, rest);
    }
  }
}
