import type { Mapping } from '@krm-fleet/yaml';
import type { History } from './history.ts';
import { annotationOf, annotationsOf, idOf, type Resource } from './resource.ts';

const INTERNAL = 'internal.config.kubernetes.io/';
export const PATH_ANNOTATIONS = [`${INTERNAL}path`, 'config.kubernetes.io/path'];
export const INDEX_ANNOTATIONS = [`${INTERNAL}index`, 'config.kubernetes.io/index'];
/** On a config, these name the program that takes it. */
export const FUNCTION_ANNOTATIONS = ['config.kubernetes.io/function', 'config.k8s.io/function'];
const KUSTOMIZE_ID = 'kustomize.config.k8s.io/id';
const OTHER_ANNOTATIONS = ['config.k8s.io/id', KUSTOMIZE_ID];
const UNPREFIXED = new Set([...PATH_ANNOTATIONS, ...INDEX_ANNOTATIONS, ...OTHER_ANNOTATIONS]);

const NO_HISTORY = { previousIds: [], prefixes: [], suffixes: [] };

/** What kustomize has in place of the namespace of a cluster-scoped resource. */
export const NO_NAMESPACE = '_non_namespaceable_';

/** Whether kpt or kustomize adds this annotation for the length of a run. */
export function isHostAnnotation(key: string): boolean {
  return key.startsWith(INTERNAL) || UNPREFIXED.has(key);
}

export function removeHostAnnotations(resource: Mapping): void {
  const annotations = annotationsOf(resource) ?? {};
  const keys = Object.keys(annotations);
  const hostKeys = keys.filter(isHostAnnotation);
  for (const key of hostKeys) delete annotations[key];
  if (hostKeys.length > 0 && hostKeys.length === keys.length)
    delete (resource.metadata as Mapping).annotations;
}

/** The file that the host read the resource from. */
export function hostPathOf(resource: Mapping): string | undefined {
  return PATH_ANNOTATIONS.map((key) => annotationOf(resource, key)).find(Boolean);
}

/** The folder of the kpt package or subpackage that the resource is in. */
export function hostPackageOf(resource: Mapping): string | undefined {
  return annotationOf(resource, `${INTERNAL}package-path`);
}

/** kpt writes the result back to the files that it names. kustomize numbers its items, and prints the result. */
export function isRenderedInPlace(items: readonly Resource[]): boolean {
  return items.some(hostPathOf) && !items.some((item) => annotationOf(item, KUSTOMIZE_ID) !== undefined);
}

/** Whether kpt itself runs the function. `kpt fn source` gives no ids, and `kustomize fn run` no `seqindent`. */
export function isSentByKpt(items: readonly Resource[]): boolean {
  return items.some((item) =>
    ['id', 'seqindent'].every((key) => annotationOf(item, INTERNAL + key) !== undefined),
  );
}

export function hostIndexOf(resource: Mapping): number | undefined {
  const index = Number(INDEX_ANNOTATIONS.map((key) => annotationOf(resource, key)).find(Boolean));
  return Number.isInteger(index) ? index : undefined;
}

function listAnnotation(resource: Resource, key: string): string[] {
  return annotationOf(resource, INTERNAL + key)?.split(',') ?? [];
}

/** What the bases of the kustomization that is being built have done to a resource. */
export function hostHistory(resource: Resource): Pick<History, 'previousIds' | 'prefixes' | 'suffixes'> {
  if (annotationOf(resource, `${INTERNAL}previousNames`) === undefined) return NO_HISTORY;
  const current = idOf(resource);
  const namespaces = listAnnotation(resource, 'previousNamespaces');
  const kinds = listAnnotation(resource, 'previousKinds');
  const previousIds = listAnnotation(resource, 'previousNames').map((name, index) => ({
    ...current,
    name,
    kind: kinds[index] ?? current.kind,
    namespace: namespaces[index] === NO_NAMESPACE ? undefined : namespaces[index] || undefined,
  }));
  return {
    previousIds,
    prefixes: listAnnotation(resource, 'prefixes'),
    suffixes: listAnnotation(resource, 'suffixes'),
  };
}
