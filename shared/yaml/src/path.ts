import { child, isContainer, type Container, type Key, type Value } from './value.ts';

export type Path = readonly Key[];

export function valueAt(root: unknown, path: Path): Value | undefined {
  let value = root as Value | undefined;
  for (const key of path) value = child(value, key);
  return value;
}

/** `spec.containers[0].image`, or `metadata.labels[app.kubernetes.io/name]`. */
export function formatPath(path: Path): string {
  return path
    .map((key, position) => {
      if (typeof key === 'number' || !/^[\w$-]+$/.test(key)) return `[${key}]`;
      return position === 0 ? key : `.${key}`;
    })
    .join('');
}

/** Finds a map or list by identity. Walks need not track paths, which only messages use. */
export function pathTo(root: Value | undefined, wanted: Container): Key[] | undefined {
  if (root === wanted) return [];
  if (!isContainer(root)) return undefined;
  for (const [key, value] of Array.isArray(root) ? root.entries() : Object.entries(root)) {
    const rest = pathTo(value, wanted);
    if (rest) return [key, ...rest];
  }
  return undefined;
}
