// Crossplane's field paths, such as `spec.rules[0].tags[example.com/team]`. They have no filters and no escapes.
import { InputError, withinPathLimit } from '@krm-fleet/kubernetes';
import {
  child,
  childKeys,
  describeType,
  formatPath,
  isContainer,
  isMap,
  newMap,
  setChild,
  type Container,
  type Key,
  type Mapping,
  type Path,
  type Value,
} from '@krm-fleet/yaml';

export const WILDCARD = '*';
const HIGHEST_INDEX = 1024;

/** A field that is not there. Unlike any other fault of a path, this need not stop a render. */
export class Missing {
  constructor(readonly reason: string) {}
}

/** Throws InputError if the path is malformed. */
export function parseFieldPath(text: string): Key[] {
  const segment = /(\.?)([^.[\]]+)|\[([^[\]]+)\]/y;
  const path: Key[] = [];
  do {
    const at = segment.lastIndex;
    const [whole, dot, key, bracketed = ''] = segment.exec(text) ?? [];
    if (whole === undefined || (at === 0 && dot))
      throw new InputError(`"${text}" is not a field path: look at character ${at + 1}`);
    path.push(key ?? (/^\d+$/.test(bracketed) ? Number(bracketed) : bracketed.replace(/^['"]|['"]$/g, '')));
  } while (segment.lastIndex < text.length);
  return withinPathLimit(path);
}

function holderOf(value: Value | undefined, path: Path, depth: number): Container {
  const wantsList = typeof path[depth] === 'number';
  if (isContainer(value) && Array.isArray(value) === wantsList) return value;
  const found = `${formatPath(path.slice(0, depth))} is ${value === null ? 'null' : describeType(value)}`;
  throw new InputError(`cannot reach ${formatPath(path)}: ${found}, not ${wantsList ? 'a list' : 'a map'}`);
}

export function readField(root: Mapping, field: string | Path): Value | Missing {
  const path = typeof field === 'string' ? parseFieldPath(field) : field;
  let value: Value = root;
  for (const [depth, key] of path.entries()) {
    const isIndex = typeof key === 'number';
    if (value === null && !isIndex)
      return new Missing(`${formatPath(path.slice(0, depth))}: expected map, got nil`);
    const inner = child(holderOf(value, path, depth), key);
    if (inner === undefined)
      return new Missing(`${formatPath(path.slice(0, depth + 1))}: no such ${isIndex ? 'element' : 'field'}`);
    value = inner;
  }
  return value;
}

/** Makes absent parents, and pads lists with null. */
export function writeField(root: Mapping, path: Path, value: Value): void {
  let parent: Value | undefined = root;
  for (const [depth, key] of path.entries()) {
    const holder = holderOf(parent, path, depth);
    if (Array.isArray(holder)) {
      if (Number(key) > HIGHEST_INDEX)
        throw new InputError(`${formatPath(path)}: an index may be at most ${HIGHEST_INDEX}`);
      while (holder.length <= Number(key)) holder.push(null);
    }
    const existing = child(holder, key);
    if (depth === path.length - 1) setChild(holder, key, value);
    else if (existing === undefined || (existing === null && Array.isArray(holder)))
      setChild(holder, key, typeof path[depth + 1] === 'number' ? [] : newMap());
    parent = child(holder, key);
  }
}

/** The places that exist, last key included. */
export function expandWildcards(root: Mapping, path: Path): Path[] | Missing {
  let places: { at: Path; value: Value }[] = [{ at: [], value: root }];
  for (const [depth, step] of path.entries()) {
    const empty = step === WILDCARD ? places.find(({ value }) => value === null) : undefined;
    if (empty) return new Missing(`wildcard field "${formatPath(empty.at)}" is not found in the path`);
    places = places.flatMap(({ at, value }) => {
      if (value === null) return [];
      const holder = step === WILDCARD && isContainer(value) ? value : holderOf(value, path, depth);
      return (step === WILDCARD ? childKeys(holder) : [step]).flatMap((key) => {
        const inner = child(holder, key);
        return inner === undefined ? [] : [{ at: [...at, key], value: inner }];
      });
    });
  }
  return places.map(({ at }) => at);
}

/** The map under a key, which replaces whatever else is there. */
export function forceMap(parent: Mapping, key: string): Mapping {
  const existing = child(parent, key);
  return isMap(existing) ? existing : (parent[key] = newMap());
}
