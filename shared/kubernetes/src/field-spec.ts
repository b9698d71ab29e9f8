import {
  child,
  describeType,
  isMap,
  newMap,
  setChild,
  type Container,
  type Key,
  type Mapping,
  type Value,
} from '@krm-fleet/yaml';
import { withinPathLimit } from './path-limit.ts';
import { InputError, fieldPath } from './input-error.ts';
import { splitApiVersion, type Resource } from './resource.ts';

/** An empty or missing part matches anything, as in kustomize; the group `core` is the core group alone. */
export interface KindFilter {
  group?: string;
  version?: string;
  kind?: string;
}

export interface FieldSpec extends KindFilter {
  /** Keys joined by `/`. Lists on the way are entered; `name[]` is never created; `\/` is a slash. */
  path: string;
  create?: boolean;
}

/** Where tools disagree on following a field spec. */
export interface FieldWalk {
  /** A field that two specs reach is edited twice. */
  repeatsFields?: boolean;
  /** A scalar in the way is an error even for a spec that names no kind. */
  refusesScalars?: boolean;
  /** A null where the spec has `name[]` becomes an empty list, and a map that `create` made stays though it is empty. */
  leavesEmptyContainers?: boolean;
}

export interface Step {
  key: string;
  isList: boolean;
}

export function matchesKind(filter: KindFilter, resource: Pick<Resource, 'apiVersion' | 'kind'>): boolean {
  if (filter.kind && filter.kind !== resource.kind) return false;
  const { group, version } = splitApiVersion(resource.apiVersion);
  return (
    (!filter.group || filter.group === (group || 'core')) && (!filter.version || filter.version === version)
  );
}

const parsedPaths = new Map<string, Step[]>();

export function parseFieldSpecPath(path: string): Step[] {
  let steps = parsedPaths.get(path);
  if (!steps) {
    steps = withinPathLimit(path.replace(/^\//, '').split(/(?<!\\)\//)).map((part) => ({
      key: part.replace(/\[\]$/, '').replaceAll('\\/', '/'),
      isList: part.endsWith('[]'),
    }));
    parsedPaths.set(path, steps);
  }
  return steps;
}

/** Remembers, for each apiVersion and kind, what `compute` gave. */
export function perKind<T>(compute: (resource: Resource) => T): (resource: Resource) => T {
  const known = new Map<string, Map<string, T>>();
  return (resource) => {
    let byVersion = known.get(resource.kind);
    if (!byVersion) known.set(resource.kind, (byVersion = new Map<string, T>()));
    if (!byVersion.has(resource.apiVersion)) byVersion.set(resource.apiVersion, compute(resource));
    return byVersion.get(resource.apiVersion) as T;
  };
}

/** The specs for a resource, with each path once, so that no field is edited twice. `create` wins. */
export function specsByKind<Spec extends FieldSpec>(
  specs: readonly Spec[],
  walk: FieldWalk = {},
): (resource: Resource) => Spec[] {
  return perKind((resource) => {
    const matching = specs.filter((candidate) => matchesKind(candidate, resource));
    if (walk.repeatsFields || matching.length < 2) return matching;
    const byPath = new Map<string, Spec>();
    for (const spec of matching) {
      const path = spec.path.replace(/^\/|\[\](?=\/|$)/g, '');
      const held = byPath.get(path);
      if (!held || (spec.create && !held.create)) byPath.set(path, spec);
    }
    return [...byPath.values()];
  });
}

/** `parent[key]` may be missing or null if the spec has `create`. */
export type FieldVisitor = (parent: Mapping, key: string) => void;

/** Calls `visit` for each field that the spec reaches. Missing maps are added only if `visit` fills them. */
export function visitFields(
  resource: Resource,
  spec: FieldSpec,
  visit: FieldVisitor,
  walk: FieldWalk = {},
): void {
  walkMap({ resource, spec, steps: parseFieldSpecPath(spec.path), visit, walk }, resource, 0);
}

interface Route {
  resource: Resource;
  spec: FieldSpec;
  steps: Step[];
  visit: FieldVisitor;
  walk: FieldWalk;
}

function walkMap(route: Route, map: Mapping, depth: number): void {
  const { steps, walk } = route;
  const step = steps[depth];
  if (!step) return;
  if (step.isList && walk.leavesEmptyContainers && map[step.key] === null) setChild(map, step.key, []);
  const value = child(map, step.key) ?? null;
  const create = route.spec.create === true && !step.isList;
  if (depth === steps.length - 1) {
    if (value !== null || create) route.visit(map, step.key);
  } else if (value !== null) enter(route, map, step.key, value, depth + 1);
  else if (create) {
    const fresh = newMap();
    walkMap(route, fresh, depth + 1);
    if (walk.leavesEmptyContainers || Object.keys(fresh).length > 0) setChild(map, step.key, fresh);
  }
}

function enter(route: Route, container: Container, key: Key, value: Value, depth: number): void {
  if (isMap(value)) walkMap(route, value, depth);
  else if (Array.isArray(value))
    for (const [index, item] of value.entries()) enter(route, value, index, item, depth);
  // A spec for every kind also meets kinds that use the same key for something else.
  else if (value !== null && (route.spec.kind || route.walk.refusesScalars))
    throw wrongType(route.resource, container, key, `a map, to reach ${route.spec.path}`);
}

export function wrongType(resource: Resource, container: Container, key: Key, expected: string): InputError {
  const message = `must be ${expected}, but is ${describeType(child(container, key))}`;
  return new InputError(message, resource, fieldPath(resource, container, key));
}

/** The map at `parent[key]`, added if it is missing or null. */
export function ensureMap(resource: Resource, parent: Mapping, key: string): Mapping {
  const value = child(parent, key) ?? null;
  if (isMap(value)) return value;
  if (value !== null) throw wrongType(resource, parent, key, 'a map');
  const map = newMap();
  setChild(parent, key, map);
  return map;
}
