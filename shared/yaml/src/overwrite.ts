import { markOf, setMark, type Mark } from './marks.ts';
import { matchItems, type Originals } from './match-items.ts';
import {
  child,
  copyChild,
  equal,
  isContainer,
  isMap,
  keysOf,
  type Container,
  type Key,
  type Mapping,
  type Value,
} from './value.ts';

export interface OverwriteOptions {
  originals?: Originals;
  /** Whether a scalar that differs only does so for having been through another reader, and so stays. */
  isMisread?: (target: Container, source: Container, key: Key) => boolean;
  /** Is told of each mark that stays, though the source has lost it. */
  onKept?: (mark: Mark) => void;
}

/**
 * Gives `target` the data of `source`, by changing only what differs. The maps and lists that stay are the same
 * objects as before, so they keep their spellings, and their place in the text with its comments.
 */
export function overwrite(target: Mapping, source: Mapping, options: OverwriteOptions = {}): void {
  for (const key of Object.keys(target)) if (child(source, key) === undefined) delete target[key];
  for (const key of keysOf(source)) overwriteChild(target, source, key, options);
}

function overwriteList(target: Value[], source: Value[], options: OverwriteOptions): void {
  const old = target.map((value, index) => ({ value, mark: markOf(target, index) }));
  const former = matchItems(target, source, options.originals);
  if (former.length === old.length && former.every((from, index) => from === index)) {
    for (const index of source.keys()) overwriteChild(target, source, index, options);
    return;
  }
  target.length = 0;
  for (const [index, from] of former.entries()) {
    const item = from === undefined ? undefined : old[from];
    if (item) target[index] = item.value;
    setMark(target, index, item?.mark);
    overwriteChild(target, source, index, options);
  }
}

function overwriteChild(target: Container, source: Container, key: Key, options: OverwriteOptions): void {
  const [old, now = null] = [child(target, key), child(source, key)];
  if (old === now && isContainer(old)) return;
  if (isMap(old) && isMap(now)) return overwrite(old, now, options);
  if (Array.isArray(old) && Array.isArray(now)) return overwriteList(old, now, options);
  const areScalars = old !== undefined && !isContainer(old) && !isContainer(now);
  if (!areScalars || !(equal(old, now) || options.isMisread?.(target, source, key)))
    return copyChild(target, key, source, key);
  const [kept, given] = [markOf(target, key), markOf(source, key)];
  if (kept && !given) options.onKept?.(kept);
  else if (given && !kept && equal(old, now)) setMark(target, key, given);
}
