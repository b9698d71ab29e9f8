import { child, childKeys, isContainer, isMap, keysOf, textOf, type Container, type Value } from './value.ts';

/** Visits every map and list, children first. */
export function eachContainer(container: Container, visit: (container: Container) => void): void {
  if (Array.isArray(container)) {
    for (const item of container) if (isContainer(item)) eachContainer(item, visit);
  } else {
    for (const key in container) {
      const value = container[key];
      if (isContainer(value)) eachContainer(value, visit);
    }
  }
  visit(container);
}

/** Every scalar in a map or a list, at any depth and as it was written. */
export function textsWithin(value: Value | undefined): string[] {
  if (!isContainer(value)) return [];
  return childKeys(value).flatMap((key) => textOf(value, key) ?? textsWithin(child(value, key)));
}

/** The same text for equal data, whatever the order of keys. */
export function fingerprint(value: Value | undefined): string {
  if (Array.isArray(value)) return `[${value.map(fingerprint).join()}]`;
  if (!isMap(value)) return typeof value === 'string' ? JSON.stringify(value) : String(value);
  const entry = (key: string): string => `${JSON.stringify(key)}:${fingerprint(value[key])}`;
  return `{${keysOf(value).sort().map(entry).join()}}`;
}
