import {
  compilePattern,
  meetsRequirements,
  parseLabelSelector,
  splitApiVersion,
} from '@krm-fleet/kubernetes';
import { newMap, setChild } from '@krm-fleet/yaml';
import { at, entries, setting, text, type Tree } from './tree.ts';

export interface Gvk {
  group: string;
  version: string;
  kind: string;
}

export interface Id extends Gvk {
  name: string;
  namespace: string;
}

export interface Resource {
  tree: Tree;
  previousIds: Id[];
  /** The vars that read from it. */
  varNames: string[];
  /** Its name gets a hash of its data at the top of the build. */
  hashed: boolean;
}

export const NAME = ['metadata', 'name'];
export const NAMESPACE = ['metadata', 'namespace'];
const GVK_FIELDS = ['group', 'version', 'kind'] as const;
const LITERAL = /^[\w:-]+$/;
const NO_NAMESPACE = '_non_namespaceable_';

/** kustomize's own list, which dates from Kubernetes 1.21. */
const CLUSTER_SCOPED = new Set(
  `Namespace Node PersistentVolume ComponentStatus ClusterRole ClusterRoleBinding CustomResourceDefinition
  APIService MutatingWebhookConfiguration ValidatingWebhookConfiguration CertificateSigningRequest IngressClass
  RuntimeClass PriorityClass StorageClass CSIDriver CSINode VolumeAttachment PodSecurityPolicy`.split(/\s+/),
);

export function newResource(tree: Tree, hashed = false): Resource {
  return { tree, previousIds: [], varNames: [], hashed };
}

const knownIds = new WeakMap<Tree, Id>();

export function idOf({ tree }: Pick<Resource, 'tree'>): Readonly<Id> {
  let id = knownIds.get(tree);
  if (!id) {
    const read = (...path: string[]): string => text(at(tree, ...path));
    const { group, version } = splitApiVersion(read('apiVersion'));
    id = { group, version, kind: read('kind'), name: read(...NAME), namespace: read(...NAMESPACE) };
    knownIds.set(tree, id);
  }
  return id;
}

export function readId(config: Tree | undefined): Id {
  const read = (name: string): string => setting(config, name);
  const id = { group: read('group'), version: read('version'), kind: read('kind') };
  return { ...id, name: read('name'), namespace: read('namespace') };
}

/** The original id comes first. */
export function idsOf(resource: Resource): Id[] {
  return [...resource.previousIds, idOf(resource)];
}

export function rememberId(resource: Resource): void {
  const id = idOf(resource);
  resource.previousIds.push({ ...id, namespace: effectiveNamespace(id) });
}

export function isClusterScoped({ group, version, kind }: Gvk): boolean {
  const builtIn = group === '' || group === 'policy' || group.endsWith('.k8s.io');
  return builtIn && /^v1(?:beta1)?$/.test(version) && CLUSTER_SCOPED.has(kind);
}

export function effectiveNamespace(id: Id): string {
  return isClusterScoped(id) ? NO_NAMESPACE : id.namespace || 'default';
}

/** An empty part of `filter` matches anything. */
export function hasGvk(id: Gvk, filter: Partial<Gvk>): boolean {
  return GVK_FIELDS.every((part) => !filter[part] || filter[part] === id[part]);
}

export function sameName(a: Id, b: Id): boolean {
  return a.name === b.name && GVK_FIELDS.every((part) => a[part] === b[part]);
}

export function withId(resources: readonly Resource[], wanted: Id): Resource[] {
  const namespace = effectiveNamespace(wanted);
  const matches = (id: Id): boolean => sameName(id, wanted) && effectiveNamespace(id) === namespace;
  return resources.filter((resource) => idsOf(resource).some(matches));
}

/** What the source of a replacement selects: its parts are literal. */
export function selectSources(resources: readonly Resource[], wanted: Partial<Id>): Resource[] {
  const matches = (id: Id): boolean =>
    hasGvk(id, wanted) &&
    (!wanted.name || wanted.name === id.name) &&
    (!wanted.namespace || wanted.namespace === effectiveNamespace(id));
  return resources.filter((resource) => idsOf(resource).some(matches));
}

function matchesPattern(pattern: string | undefined): (candidate: string) => boolean {
  if (!pattern) return () => true;
  if (LITERAL.test(pattern)) return (candidate) => candidate === pattern;
  const compiled = compilePattern(pattern);
  return (candidate) => compiled.matches(candidate);
}

/** What a target selects: its parts are anchored patterns. */
export function idMatcher(wanted: Partial<Id>): (id: Id) => boolean {
  const parts = [...GVK_FIELDS, 'name', 'namespace'] as const;
  const tests = parts.map((part) => ({ part, matches: matchesPattern(wanted[part]) }));
  return (id) => tests.every(({ part, matches }) => matches(id[part]));
}

export function meetsSelectors({ tree }: Resource, selector: Tree | undefined): boolean {
  return (['label', 'annotation'] as const).every((sort) => {
    const requirements = parseLabelSelector(setting(selector, `${sort}Selector`));
    if (requirements.length === 0) return true;
    const pairs = newMap();
    for (const [key, value] of entries(at(tree, 'metadata', `${sort}s`))) setChild(pairs, key, text(value));
    return meetsRequirements(pairs, requirements);
  });
}

/** A patch's target matches the name and the namespace separately, each as it first was or as it is now. */
export function selectPatchTargets(resources: readonly Resource[], selector: Tree): Resource[] {
  const { name, namespace, ...gvk } = readId(selector);
  const [hasKind, hasName, hasNamespace] = [idMatcher(gvk), matchesPattern(name), matchesPattern(namespace)];
  return resources.filter((resource) => {
    const ids = [idOf(resource), ...resource.previousIds.slice(0, 1)];
    return (
      hasKind(idOf(resource)) &&
      ids.some((id) => hasName(id.name)) &&
      ids.some((id) => hasNamespace(effectiveNamespace(id))) &&
      meetsSelectors(resource, selector)
    );
  });
}

/** Finds the resources that have or had a name, without a scan. Make a new one after a rename. */
export class NameIndex {
  private readonly byName = new Map<string, Resource[]>();

  constructor(private readonly resources: readonly Resource[]) {
    for (const resource of resources)
      for (const name of new Set(idsOf(resource).map((id) => id.name))) {
        const named = this.byName.get(name) ?? [];
        this.byName.set(name, named);
        named.push(resource);
      }
  }

  /** All of them, if `name` is missing or may be a pattern. */
  candidates(name = ''): readonly Resource[] {
    return LITERAL.test(name) ? (this.byName.get(name) ?? []) : this.resources;
  }
}
