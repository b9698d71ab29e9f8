import {
  child,
  copyChild,
  isContainer,
  setChild,
  type Container,
  type Key,
  type Value,
} from '@krm-fleet/yaml';

/** Like `copyChild`, but a map or a list stays the same object. */
export function moveChild(to: Container, toKey: Key, from: Container, fromKey: Key): void {
  const value = child(from, fromKey);
  if (isContainer(value)) setChild(to, toKey, value);
  else copyChild(to, toKey, from, fromKey);
}

// Spellings are kept by index, so `splice` would leave them behind.

export function openGap(list: Value[], index: number): void {
  for (let at = list.length; at > index; at--) moveChild(list, at, list, at - 1);
}

export function removeChild(container: Container, key: Key): void {
  if (Array.isArray(container)) {
    for (let at = Number(key); at < container.length - 1; at++) moveChild(container, at, container, at + 1);
    container.pop();
  } else delete container[key];
}
