import {
  child,
  isMap,
  keysOf,
  textOf,
  type Container,
  type Key,
  type Path,
  type Scalar,
} from '@krm-fleet/yaml';

export interface Hop {
  document: number;
  path: Path;
}

/** Where a string was written. A second hop leads on into a patch that is held in a string. */
export interface Origin {
  file: string;
  hops: readonly Hop[];
  /** The `KEY=` of a generator's literal. */
  prefix?: string;
}

export class Leaf {
  constructor(
    readonly value: Scalar,
    readonly text = String(value),
    /** Kept only for strings with a `$`. A merge key has several. */
    readonly origins: readonly Origin[] = [],
    /** The leaves that replacements copied into this one. */
    readonly sources: readonly Leaf[] = [],
  ) {}
}

/** Marks text whose final form or place is not modelled. No var that touches it is migrated. */
export const OPAQUE = '\0';

/** YAML data that is never changed in place, so builds share it and a leaf's identity tells where it came from. */
export type Tree = Leaf | Tree[] | Branch;
export type Branch = Map<string, Tree>;

export function toTree(parent: Container, key: Key, originOf: (path: Path) => Origin): Tree {
  const path: Key[] = [];
  const convert = (container: Container, at: Key): Tree => {
    const value = child(container, at) ?? null;
    const enter = (inner: Container, step: Key): Tree => {
      path.push(step);
      const tree = convert(inner, step);
      path.pop();
      return tree;
    };
    if (Array.isArray(value)) return value.map((_, index) => enter(value, index));
    if (isMap(value)) return new Map(keysOf(value).map((name) => [name, enter(value, name)]));
    const text = textOf(container, at) ?? '';
    // kustomize reads `yes` and `on` as strings.
    if (typeof value === 'boolean' && !/^(?:true|false)$/i.test(text)) return new Leaf(text);
    return new Leaf(value, text, text.includes('$') ? [originOf([...path])] : undefined);
  };
  return convert(parent, key);
}

export function at(tree: Tree | undefined, ...path: Path): Tree | undefined {
  let node = tree;
  for (const key of path) {
    if (node instanceof Map) node = node.get(String(key));
    else node = Array.isArray(node) && typeof key === 'number' ? node[key] : undefined;
  }
  return node;
}

export function isNull(tree: Tree | undefined): boolean {
  return tree === undefined || (tree instanceof Leaf && tree.value === null);
}

/** Empty for anything but a scalar. */
export function text(tree: Tree | undefined): string {
  return tree instanceof Leaf && tree.value !== null ? tree.text : '';
}

export function items(tree: Tree | undefined): Tree[] {
  return Array.isArray(tree) ? tree : [];
}

export function entries(tree: Tree | undefined): [Key, Tree][] {
  return tree === undefined || tree instanceof Leaf ? [] : [...tree.entries()];
}

/** The key of a config's field, which kustomize reads in any letter case. */
export function keyOf(tree: Tree | undefined, name: string): string {
  const keys = tree instanceof Map && !tree.has(name) ? [...tree.keys()] : [];
  return keys.find((key) => key.toLowerCase() === name.toLowerCase()) ?? name;
}

export function field(tree: Tree | undefined, ...names: string[]): Tree | undefined {
  return names.reduce((node, name) => at(node, keyOf(node, name)), tree);
}

export function setting(tree: Tree | undefined, ...names: string[]): string {
  return text(field(tree, ...names));
}

export function isOn(tree: Tree | undefined, ...names: string[]): boolean {
  return /^(?:true|yes|on|y)$/i.test(setting(tree, ...names));
}

/** A copy with `value` at `path`, or without that field. Missing maps are added. */
export function put(tree: Tree | undefined, path: Path, value: Tree | undefined): Tree {
  const [key, ...rest] = path;
  if (key === undefined) return value ?? new Leaf(null);
  const next = rest.length === 0 ? value : put(at(tree, key), rest, value);
  if (Array.isArray(tree)) return tree.toSpliced(Number(key), 1, ...(next ? [next] : []));
  const copy: Branch = new Map(tree instanceof Map ? tree : []);
  if (next) copy.set(String(key), next);
  else copy.delete(String(key));
  return copy;
}

export function visitLeaves(tree: Tree, visit: (leaf: Leaf, path: Path) => void, path: Key[] = []): void {
  if (tree instanceof Leaf) return visit(tree, path);
  for (const [key, value] of tree.entries()) {
    path.push(key);
    visitLeaves(value, visit, path);
    path.pop();
  }
}

/** The paths at which two trees hold different data. */
export function differences(a: Tree | undefined, b: Tree | undefined, path: Path = []): Path[] {
  if (a === b) return [];
  if (a instanceof Leaf && b instanceof Leaf) return Object.is(a.value, b.value) ? [] : [path];
  const alike = (a instanceof Map && b instanceof Map) || (Array.isArray(a) && Array.isArray(b));
  if (!alike) return [path];
  const keys = new Set<Key>([...a.keys(), ...b.keys()]);
  return [...keys].flatMap((key) => differences(at(a, key), at(b, key), [...path, key]));
}
