import { child, childKeys, equal, isContainer, type Path, type Value } from '@krm-fleet/yaml';

/** The path of one value that differs, or undefined if none does. */
export function firstDifference(before: Value | undefined, after: Value | undefined): Path | undefined {
  if (equal(before, after)) return undefined;
  if (!isContainer(before) || !isContainer(after)) return [];
  for (const key of [...childKeys(before), ...childKeys(after)]) {
    const rest = firstDifference(child(before, key), child(after, key));
    if (rest) return [key, ...rest];
  }
  return [];
}
