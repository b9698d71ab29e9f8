import { forgetMarks, markOf, markTypedKey, marksOf, setMark, type Style } from '../marks.ts';
import { child, setChild, type Container, type Key, type Mapping } from '../value.ts';
import { markOfPlain, needsQuotes, readsAsString, resolveAsKustomize } from './schema.ts';

/** Undefined where the value tells how it was written. */
export function styleOf(container: Container, key: Key): Style | undefined {
  return markOf(container, key)?.style;
}

/** False for most maps and lists, which lets a walk pass them by. */
export function hasStyles(container: Container): boolean {
  return marksOf(container) !== undefined;
}

/** Drops the spellings, styles and key order of one map or list. */
export function forgetStyles(container: Container): void {
  forgetMarks(container);
}

/** Whether a string was quoted or a block, or could not have been plain. */
export function isQuoted(container: Container, key: Key): boolean {
  const value = child(container, key);
  if (typeof value !== 'string') return false;
  const style = styleOf(container, key);
  return style === undefined ? needsQuotes(value) : style === 'quoted' || style === 'folded';
}

/** Sets a string that counts as quoted. */
export function setQuoted(container: Container, key: Key, text: string): void {
  setChild(container, key, text);
  if (!needsQuotes(text)) setMark(container, key, { value: text, style: 'quoted' });
}

/** Sets a string that does not count as quoted, even one such as "2" that is printed with quotes. */
export function setUnquoted(container: Container, key: Key, text: string): void {
  setChild(container, key, text);
  if (needsQuotes(text)) setMark(container, key, { value: text, style: 'plain' });
}

/** Sets a string that counts as a `>` block. */
export function setFolded(container: Container, key: Key, text: string): void {
  setChild(container, key, text);
  setMark(container, key, { value: text, style: 'folded' });
}

/** Sets what kustomize reads when `text` is written without quotes, and keeps that spelling. */
export function setPlain(container: Container, key: Key, text: string): void {
  const value = resolveAsKustomize(text);
  setChild(container, key, value);
  setMark(container, key, markOfPlain(text, value, false));
}

/** Like `setPlain`, for a scalar that a step makes. */
export function setUntyped(container: Container, key: Key, text: string): void {
  setPlain(container, key, text);
  setMark(container, key, { ...markOf(container, key), value: resolveAsKustomize(text), isUntyped: true });
}

export function isUntyped(container: Container, key: Key): boolean {
  return markOf(container, key)?.isUntyped === true;
}

/** `key:` with nothing after it, as opposed to `null` or `~`. */
export function isValueless(container: Container, key: Key): boolean {
  const style = styleOf(container, key);
  return style === 'valueless' || style === 'valueless-in-flow';
}

/** Records that a key counts as written without quotes, as those of a generator do. */
export function setPlainKey(map: Mapping, key: string): void {
  if (!readsAsString(key)) markTypedKey(map, key);
}

/** Whether a key was written plain, and reads as a number, a boolean, a date or null. */
export function isTypedKey(map: Mapping, key: string): boolean {
  return marksOf(map)?.typedKeys?.has(key) === true;
}
