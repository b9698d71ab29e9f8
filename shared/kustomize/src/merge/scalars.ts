import {
  isLabelsOrAnnotations,
  refusesText,
  type Merge,
  type PatchedField,
} from '@krm-fleet/kubernetes/strategic-merge';
import {
  child,
  copyChild,
  isQuoted,
  isUntyped,
  isValueless,
  resolvePlain,
  setFolded,
  setQuoted,
  setUnquoted,
  spellingOf,
  styleOf,
  textOf,
  type Mapping,
  type Path,
} from '@krm-fleet/yaml';

/** Whether kustomize has turned the patch's labels or annotations at `path` into text. */
export function isMadeText(path: Path, { targeted, allowKindChange, allowNameChange }: Merge): boolean {
  if (!isLabelsOrAnnotations(path)) return false;
  // It keeps the options in the patch's annotations.
  return Boolean(targeted) || (path[1] === 'annotations' && Boolean(allowKindChange || allowNameChange));
}

export function writtenText(map: Mapping, key: string): string {
  if (map[key] !== null) return textOf(map, key) ?? '';
  return isValueless(map, key) ? '' : (spellingOf(map, key) ?? 'null');
}

/** A new scalar takes the style of the old one, so a number over a quoted text is text. */
function setInOldStyle({ map, patch, key, original }: PatchedField, merge: Merge): void {
  const text = writtenText(patch, key);
  const isText = isMadeText(merge.path, merge);
  if (original !== undefined && isQuoted(map, key))
    (styleOf(map, key) === 'folded' ? setFolded : setQuoted)(map, key, text);
  else if (original !== undefined && (isText || isQuoted(patch, key))) setUnquoted(map, key, text);
  else {
    if (isText) setUnquoted(map, key, text);
    else copyChild(map, key, patch, key);
    if (original === undefined) tidy(map, key);
  }
}

function isWronglyQuoted(field: PatchedField, merge: Merge): boolean {
  return field.original !== undefined && isQuoted(field.map, field.key) && refusesText(field, merge);
}

export function setKustomizeScalar(field: PatchedField, merge: Merge): void {
  if (isWronglyQuoted(field, merge)) {
    const reason =
      'kustomize gives the new value the quotes of the old one, and the API server takes no text there';
    merge.observer?.fault?.(reason, field.map, field.key);
  }
  setInOldStyle(field, merge);
}

export function setBuildScalar(field: PatchedField, merge: Merge): void {
  if (isWronglyQuoted(field, merge)) copyChild(field.map, field.key, field.patch, field.key);
  else setInOldStyle(field, merge);
}

/** Any merge patch drops `key:`, and puts quotes around a text such as `yes`, which a later patch then inherits. */
export function tidy(map: Mapping, key: string): void {
  const value = child(map, key);
  if (value === null && isValueless(map, key)) delete map[key];
  // A number that a replacement created has no type yet, and so counts as such a text.
  if (typeof value !== 'string' && value !== null && isUntyped(map, key))
    setQuoted(map, key, writtenText(map, key));
  if (typeof value !== 'string' || (value.length > 3 && styleOf(map, key) !== 'plain')) return;
  if (value !== '' && resolvePlain(value) !== value) setQuoted(map, key, value);
}
