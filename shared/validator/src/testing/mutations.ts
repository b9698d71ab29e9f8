import type { Resource } from '@krm-fleet/kubernetes';
import {
  child,
  clone,
  formatPath,
  isContainer,
  isMap,
  setChild,
  valueAt,
  type Container,
  type Key,
  type Path,
  type Value,
} from '@krm-fleet/yaml';
import { show } from '../cursor.ts';

export interface Mutation {
  seed: Resource;
  description: string;
  /** Changes a copy of the seed. */
  apply(resource: Resource): void;
}

const TEXTS = [
  '',
  'other',
  'Not Valid!',
  'a.b',
  'a/b',
  '../up',
  '*',
  '9',
  '0%',
  '150%',
  '-1',
  'x'.repeat(64),
  'None',
  '127.0.0.1',
];
const NUMBERS = [-1, 0, 1, 2, 101, 70_000, 2 ** 31, 1.5, '1', '10%'];
const KEYS = ['other', 'Not Valid!', 'a/b'];

function* places(value: Value | undefined, path: Path): Generator<[Path, Value]> {
  if (path.length > 0) yield [path, value ?? null];
  if (!isContainer(value)) return;
  for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value))
    yield* places(inner, [...path, key]);
}

function replacementsFor(value: Value): Value[] {
  if (typeof value === 'string')
    return [...TEXTS, 7, value.toUpperCase(), `${value} `, `${value}-`, value.slice(1)];
  if (typeof value === 'boolean') return [!value, 'true'];
  if (isContainer(value)) return [{}, [], 'text'];
  return NUMBERS;
}

/**
 * Every small mistake in the seeds: a field dropped, emptied, retyped, renamed or repeated, or given a value
 * or a neighbour that a field of that name has elsewhere.
 */
export function mutationsOf(seeds: readonly Resource[]): Mutation[] {
  const nameOf = (path: Path): string =>
    path
      .slice(typeof path.at(-1) === 'number' ? -2 : -1)
      .map((key) => (typeof key === 'number' ? '' : key))
      .join();
  const elsewhere = new Map<string, Value[]>();
  for (const [path, value] of seeds.flatMap((seed) => [...places(seed, [])]))
    elsewhere.set(nameOf(path), [...(elsewhere.get(nameOf(path)) ?? []), value]);

  return seeds.flatMap((seed) =>
    [...places(seed, [])].flatMap(([path, value]) => {
      const key = path.at(-1) as Key;
      if (path.length === 1 && (key === 'apiVersion' || key === 'kind')) return [];
      const edits = new Map<string, (parent: Container) => void>();
      const remove = (parent: Container): unknown =>
        Array.isArray(parent) ? parent.splice(Number(key), 1) : delete parent[key];
      const others = elsewhere.get(nameOf(path)) ?? [];

      edits.set('removed', remove);
      const borrowed = key === 'name' ? [] : others.filter((other) => !isContainer(other));
      for (const other of [null, ...replacementsFor(value), ...borrowed])
        if (other !== value) edits.set(`= ${show(other)}`, (parent) => setChild(parent, key, clone(other)));
      if (typeof key === 'number') edits.set('repeated', (parent) => (parent as Value[]).push(clone(value)));
      else
        for (const name of KEYS)
          edits.set(`renamed ${name}`, (parent) => {
            remove(parent);
            setChild(parent, name, clone(value));
          });
      for (const [name, inner = null] of isMap(value)
        ? others.filter(isMap).flatMap((other) => Object.entries(other))
        : [])
        if (child(value, name) === undefined && key !== 'spec')
          edits.set(`gains ${name}`, (parent) =>
            setChild(child(parent, key) as Container, name, clone(inner)),
          );

      return [...edits].map(([what, edit]) => ({
        seed,
        description: `${seed.kind} ${formatPath(path)} ${what}`,
        apply: (resource: Resource) => edit(valueAt(resource, path.slice(0, -1)) as Container),
      }));
    }),
  );
}

export function mutated(mutation: Mutation): Resource {
  const resource = clone(mutation.seed);
  mutation.apply(resource);
  return resource;
}
