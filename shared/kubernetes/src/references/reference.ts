import type { Container, Key, Mapping } from '@krm-fleet/yaml';
import type { KindFilter } from '../field-spec.ts';
import type { Resource } from '../resource.ts';
import type { TextEdits } from './text-edits.ts';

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
  matchesByName?: boolean | undefined;
  /** Its referent may be in any namespace, though it states none. */
  anyNamespace?: boolean | undefined;
  /** Nothing is amiss if its target is not there. */
  optional?: boolean | undefined;
  /** If its referent is not in the input, the namespace that it names follows the resources of this kind there. */
  movesWith?: string | undefined;
  /** Its shape alone says that it is a reference, so doubt about its referent is no error. */
  isInferred?: boolean | undefined;
  /** For text that may or may not be a reference. It is never changed, but reported with this advice. */
  advice?: string | undefined;
  /** For an address: a port that the Service must have. */
  port?: number | undefined;
  holder: Container;
  key: Key;
  /** `namespace` is undefined when it need not change. */
  point: (name: string, namespace: string | undefined) => void;
  /** Only in a list of names. */
  addName?: ((name: string) => void) | undefined;
}

/** Every namespace has a ServiceAccount named `default`. */
export function isOptional({ optional, to, name }: Reference): boolean {
  return optional === true || ('kind' in to && to.kind === 'ServiceAccount' && name === 'default');
}

export interface Finder extends Referents {
  emit: (reference: Reference) => void;
  /** Whether a reference has been found in this map. */
  hasRead(holder: Container): boolean;
  /** Runs a search once the rules have read their fields. */
  afterwards(search: () => void): void;
  /** The pending changes to a text in which several references may stand. */
  editsOf(holder: Container, key: Key, text: string, encode?: (text: string) => string): TextEdits;
}

/** What readers need to know of the other resources. */
export interface Referents {
  /** False where no address can need repair, so that no text is searched. */
  readsAddresses: boolean;
  /** Whether a Service has or had this name. */
  isService(name: string): boolean;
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
