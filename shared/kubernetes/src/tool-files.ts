import { isMap, type Mapping } from '@krm-fleet/yaml';
import { annotationOf, groupOf, isKind, isText, type Resource } from './resource.ts';

/** The names that kustomize looks for in a folder. */
export const KUSTOMIZATION_FILES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

const KUSTOMIZE_GROUP = 'kustomize.config.k8s.io';
const FUNCTION_GROUPS = new Set(['fn.krm-fleet.dev', 'fn.kpt.dev']);

export function hasKustomizationName(path: string): boolean {
  return KUSTOMIZATION_FILES.includes(path.split(/[\\/]/).at(-1) ?? '');
}

/**
 * A kustomization or a component. The apiVersion decides, since Flux has a Kustomization too.
 * kustomize lets a file with one of its own names leave that out.
 */
export function isKustomization(value: unknown, file = ''): boolean {
  if (!isMap(value)) return false;
  const { apiVersion, kind } = value;
  if (isText(apiVersion)) return apiVersion.startsWith(`${KUSTOMIZE_GROUP}/`);
  return hasKustomizationName(file) && (kind == null || kind === 'Kustomization' || kind === 'Component');
}

/** Marked as input for tools, not for a cluster. */
export function isLocalConfig(resource: Mapping): boolean {
  const flag = annotationOf(resource, 'config.kubernetes.io/local-config');
  return flag !== undefined && flag !== 'false';
}

/** A Kptfile or a kustomization, which hosts send along with the manifests. */
export function isPackageFile(resource: Resource): boolean {
  return isKind(resource, 'kpt.dev', 'Kptfile') || isKustomization(resource);
}

/** The config of a function of ours, of kpt's catalog, or of a plugin that is built into kustomize. */
export function isFunctionConfig(resource: Resource): boolean {
  return FUNCTION_GROUPS.has(groupOf(resource)) || resource.apiVersion === 'builtin';
}

/** No API server ever sees these, so they are neither validated nor printed. */
export function isForTools(resource: Resource): boolean {
  return (
    isPackageFile(resource) ||
    isFunctionConfig(resource) ||
    groupOf(resource) === 'meta.pkg.crossplane.io' ||
    isLocalConfig(resource)
  );
}

/** A document that sops has encrypted and signed. */
export function isEncrypted(document: unknown): boolean {
  return isMap(document) && isMap(document.sops) && isText(document.sops.mac);
}
