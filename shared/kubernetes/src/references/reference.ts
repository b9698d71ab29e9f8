import type { Container, Key, Mapping } from '@krm-fleet/yaml';
import type { KindFilter } from '../field-spec.ts';
import type { Resource } from '../resource.ts';

/** The kind that a reference points at. An undefined part matches anything; the core group is ''. */
export interface Target {
  group?: string | undefined;
  version?: string | undefined;
  kind: string;
}

/** RBAC names kinds by API group and plural. `*` matches anything. */
export interface ResourceTypes {
  groups: string[];
  plurals: string[];
}

/** One mention of another resource. */
export interface Reference {
  to: Target | ResourceTypes;
  name: string;
  /** As written. Without one, the referrer's own namespace is meant. */
  namespace?: string | undefined;
  /** When the reference states a namespace: it cannot, only if it must, or whenever the target has one. */
  statesNamespace: 'never' | 'ifNeeded' | 'always';
  /** kustomize matches it by name alone, so a placeholder may stand where its namespace belongs. */
  loose?: boolean | undefined;
  /** Nothing is amiss if its target is not there. */
  optional?: boolean | undefined;
  /** For a mention of a namespace: the kind of resource in it that is meant. */
  occupant?: string | undefined;
  holder: Container;
  key: Key;
  /** `namespace` is undefined when it need not change. */
  point(name: string, namespace: string | undefined): void;
  /** Only in a list of names. */
  addName?: ((name: string) => void) | undefined;
}

export interface Finder {
  emit(reference: Reference): void;
  /** A cluster-scoped resource, by the name that it had before the renames. */
  find(target: Target, name: string): Resource | undefined;
}

/** Reads the references held in `holder[key]`, which is not null. */
export type Reader = (holder: Mapping, key: string, finder: Finder) => void;

/** Readers by path, written as in a field spec. */
export interface Paths {
  [path: string]: Reader | Paths;
}

export interface ReferenceRule {
  from: KindFilter;
  paths: Paths;
}

export function rules(group: string, kinds: string | string[], paths: Paths): ReferenceRule[] {
  return (typeof kinds === 'string' ? [kinds] : kinds).map((kind) => ({ from: { group, kind }, paths }));
}

/** Puts `paths` below each of the prefixes. */
export function under(prefixes: string[], paths: Paths): Paths {
  const nested: Paths = {};
  for (const prefix of prefixes) nested[prefix] = paths;
  return nested;
}

export function annotation(key: string): string {
  return `metadata/annotations/${key.replaceAll('/', '\\/')}`;
}

export const core = (kind: string): Target => ({ group: '', kind });
export const CONFIG_MAP = core('ConfigMap');
export const NAMESPACE = core('Namespace');
export const SECRET = core('Secret');
export const SERVICE = core('Service');
export const SERVICE_ACCOUNT = core('ServiceAccount');
