import type { Key } from '@krm-fleet/yaml';
import type { Entry } from './entry.ts';
import { Leaf, at, differences, put, text, type Tree } from './tree.ts';

function resolvePointer(tree: Tree, pointer: string): Key[] {
  const path: Key[] = [];
  for (const part of pointer.split('/').slice(1)) {
    const parent = at(tree, ...path);
    if (!Array.isArray(parent)) path.push(part.replaceAll('~1', '/').replaceAll('~0', '~'));
    else if (part === '-') path.push(parent.length);
    else path.push(Number(part) < 0 ? parent.length + Number(part) : Number(part));
  }
  return path;
}

/** Applies one RFC 6902 operation. */
export function applyOperation(tree: Tree, operation: Entry): Tree {
  const read = (key: string): string => text(at(operation.tree, key));
  const misfit = (): Error => operation.fault(`the patch cannot ${read('op')} ${read('path')}`);

  const add = (into: Tree, value: Tree | undefined): Tree => {
    const path = resolvePointer(into, read('path'));
    const parent = at(into, ...path.slice(0, -1));
    if (!value || !parent || parent instanceof Leaf) throw misfit();
    if (!Array.isArray(parent)) return put(into, path, value);
    return put(into, path.slice(0, -1), parent.toSpliced(Number(path.at(-1)), 0, value));
  };

  const [path, from] = [resolvePointer(tree, read('path')), resolvePointer(tree, read('from'))];
  const value = at(operation.tree, 'value') ?? new Leaf(null);
  switch (read('op')) {
    case 'add':
      return add(tree, value);
    case 'copy':
      return add(tree, at(tree, ...from));
    case 'move':
      return add(put(tree, from, undefined), at(tree, ...from));
    case 'replace':
      if (at(tree, ...path.slice(0, -1))) return put(tree, path, value);
      break;
    case 'remove':
      if (at(tree, ...path)) return put(tree, path, undefined);
      break;
    case 'test':
      if (differences(at(tree, ...path) ?? new Leaf(null), value).length === 0) return tree;
  }
  throw misfit();
}
