import { isMap, type Mapping, type Value } from '@krm-fleet/yaml';
import { parseFieldSpecPath } from '../field-spec.ts';
import { InputError } from '../input-error.ts';
import { isResource } from '../resource.ts';

const MAX_ALTERNATIVES = 1000;

/** `a/{b,c}` gives `a/b` and `a/c`, as in a shell. Throws InputError. */
export function expandBraces(path: string): string[] {
  const done = new Set<string>();
  const pending = [path];
  for (const text of pending) {
    const braces = /\{([^{}]*)\}/.exec(text);
    if (!braces) done.add(text);
    for (const choice of braces?.[1]?.split(',') ?? [])
      pending.push(text.replace(/\{[^{}]*\}/, () => choice));
    if (pending.length > MAX_ALTERNATIVES)
      throw new InputError(`has more than ${MAX_ALTERNATIVES} alternatives; split it into several paths`);
  }
  return [...done];
}

const PAYLOAD_KEYS = /^(?:values|valuesObject|valuesInline|helmValues|patch|patches\w*|ignoreDifferences)$/;

/** Data that a resource only carries: Helm values, patches and whole manifests. No search enters it. */
export function isPayload(key: string, value: Value | undefined): boolean {
  if (PAYLOAD_KEYS.test(key)) return true;
  const first = Array.isArray(value) ? value[0] : value;
  return isResource(first) && (isMap(first.metadata) || isMap(first.spec));
}

export type Visitor<T> = (holder: Mapping, key: string, leaf: T) => void;

/**
 * Paths merged into one tree, so that a walk skips whatever a resource lacks. Beyond a field spec's path,
 * `{a,b}` is either, `.` is no step, a `*` in a key is any text, and `**` is any number of steps.
 */
export class PathTree<T> {
  private readonly leaves: T[] = [];
  private readonly keys = new Map<string, PathTree<T>>();
  private readonly globs: { start: string; end: string; tree: PathTree<T> }[] = [];
  private deep: PathTree<T> | undefined;

  get isEmpty(): boolean {
    return this.keys.size === 0 && this.globs.length === 0 && !this.deep;
  }

  /** The subtrees at a path, made where they are missing. */
  at(path: string): PathTree<T>[] {
    if (path === '') return [this];
    return (path.includes('{') ? expandBraces(path) : [path]).map((one) =>
      parseFieldSpecPath(one).reduce<PathTree<T>>((tree, { key }) => tree.step(key), this),
    );
  }

  add(path: string, leaf: T): this {
    for (const { leaves } of this.at(path)) if (!leaves.includes(leaf)) leaves.push(leaf);
    return this;
  }

  /** Visits each field that a path reaches and that is not null. */
  walk(value: Value | undefined, visit: Visitor<T>): void {
    if (Array.isArray(value)) for (const item of value) this.walk(item, visit);
    if (!isMap(value)) return;
    for (const key of Object.keys(value)) {
      if (value[key] === null) continue;
      this.keys.get(key)?.enter(value, key, visit);
      for (const { start, end, tree } of this.globs)
        if (key.startsWith(start) && key.endsWith(end)) tree.enter(value, key, visit);
    }
    this.deep?.search(value, visit);
  }

  protected enter(holder: Mapping, key: string, visit: Visitor<T>): void {
    for (const leaf of this.leaves) visit(holder, key, leaf);
    if (!this.isEmpty) this.walk(holder[key], visit);
  }

  private search(value: Value | undefined, visit: Visitor<T>): void {
    if (Array.isArray(value)) for (const item of value) this.search(item, visit);
    if (!isMap(value)) return;
    this.walk(value, visit);
    for (const key of Object.keys(value))
      if (typeof value[key] === 'object' && !isPayload(key, value[key])) this.search(value[key], visit);
  }

  protected step(key: string): PathTree<T> {
    if (key === '.') return this;
    if (key === '**') return (this.deep ??= new PathTree());
    const star = key.indexOf('*');
    if (star >= 0) {
      const [start, end] = [key.slice(0, star), key.slice(star + 1)];
      let glob = this.globs.find((known) => known.start === start && known.end === end);
      if (!glob) this.globs.push((glob = { start, end, tree: new PathTree() }));
      return glob.tree;
    }
    let tree = this.keys.get(key);
    if (!tree) this.keys.set(key, (tree = new PathTree()));
    return tree;
  }
}
