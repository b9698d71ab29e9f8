import {
  OWNER_FOLDER,
  annotationsOf,
  ensureMap,
  isHostAnnotation,
  type Resource,
} from '@krm-fleet/kubernetes';
import { keysOf, type Mapping } from '@krm-fleet/yaml';

export const LOCAL_CONFIG = 'config.kubernetes.io/local-config';

/** How kpt, kustomize and the command keep track of a resource and its file. */
export function isBookkeeping(key: string): boolean {
  return isHostAnnotation(key) || key === OWNER_FOLDER || key.startsWith('internal.kpt.dev/');
}

export function annotate(resource: Resource, annotations: Mapping): void {
  const metadata = ensureMap(resource, resource, 'metadata');
  Object.assign(ensureMap(resource, metadata, 'annotations'), annotations);
}

/** Drops the annotations that speak of a resource's own file, not of what is made from it. */
export function dropFileAnnotations(resource: Resource): Resource {
  const annotations = annotationsOf(resource) ?? {};
  for (const key of keysOf(annotations))
    if (key === LOCAL_CONFIG || isBookkeeping(key)) delete annotations[key];
  return resource;
}
