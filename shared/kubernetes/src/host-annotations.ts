import type { Mapping } from '@krm-fleet/yaml';
import { annotationOf, annotationsOf, groupOf, type Resource, type ResourceId } from './resource.ts';

const INTERNAL = 'internal.config.kubernetes.io/';
export const PATH_ANNOTATIONS = [`${INTERNAL}path`, 'config.kubernetes.io/path'];
export const INDEX_ANNOTATIONS = [`${INTERNAL}index`, 'config.kubernetes.io/index'];
const OTHER_ANNOTATIONS = ['config.k8s.io/id', 'kustomize.config.k8s.io/id'];
const UNPREFIXED = new Set([...PATH_ANNOTATIONS, ...INDEX_ANNOTATIONS, ...OTHER_ANNOTATIONS]);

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

export function hostIndexOf(resource: Mapping): number | undefined {
  const index = Number(INDEX_ANNOTATIONS.map((key) => annotationOf(resource, key)).find(Boolean));
  return Number.isInteger(index) ? index : undefined;
}

/** Marked as input for tools, not for a cluster. */
export function isLocalConfig(resource: Mapping): boolean {
  const flag = annotationOf(resource, 'config.kubernetes.io/local-config');
  return flag !== undefined && flag !== 'false';
}

/** A Kptfile or a kustomization, which hosts send along with the manifests. */
export function isPackageFile(resource: Resource): boolean {
  if (resource.kind === 'Kptfile') return groupOf(resource) === 'kpt.dev';
  return resource.apiVersion.startsWith('kustomize.config.k8s.io/');
}

function listAnnotation(resource: Resource, key: string): string[] {
  return annotationOf(resource, INTERNAL + key)?.split(',') ?? [];
}

/** The ids that a resource had in the bases of the kustomization that is being built, oldest first. */
export function hostPreviousIds(resource: Resource, current: ResourceId): ResourceId[] {
  if (annotationsOf(resource) === undefined) return [];
  const namespaces = listAnnotation(resource, 'previousNamespaces');
  const kinds = listAnnotation(resource, 'previousKinds');
  return listAnnotation(resource, 'previousNames').map((name, index) => ({
    ...current,
    name,
    kind: kinds[index] ?? current.kind,
    namespace: namespaces[index] === '_non_namespaceable_' ? undefined : namespaces[index] || undefined,
  }));
}

/** The prefixes and suffixes that kustomize has added, innermost first. They tell its bases apart. */
export function hostAffixes(resource: Resource): { prefixes: string[]; suffixes: string[] } {
  return { prefixes: listAnnotation(resource, 'prefixes'), suffixes: listAnnotation(resource, 'suffixes') };
}
