import { isMap, textOf, type Mapping } from '@krm-fleet/yaml';

/** Plain data: edit it in place. Kustomizations and other tool configs have no metadata. */
export interface Resource extends Mapping {
  apiVersion: string;
  kind: string;
  metadata?: Mapping | null;
}

export interface GroupKind {
  /** Empty for the core group. */
  group: string;
  kind: string;
}

export interface ResourceId extends GroupKind {
  version: string;
  name: string;
  namespace: string | undefined;
}

export const DEFAULT_NAMESPACE = 'default';

export function isResource(value: unknown): value is Resource {
  return isMap(value) && isText(value.apiVersion) && isText(value.kind);
}

/** A string with something in it. */
export function isText(value: unknown): value is string {
  return typeof value === 'string' && value !== '';
}

const groupVersions = new Map<string, Readonly<{ group: string; version: string }>>();

export function splitApiVersion(apiVersion: string): Readonly<{ group: string; version: string }> {
  let parts = groupVersions.get(apiVersion);
  if (!parts) {
    const slash = apiVersion.indexOf('/');
    parts = { group: apiVersion.slice(0, Math.max(slash, 0)), version: apiVersion.slice(slash + 1) };
    groupVersions.set(apiVersion, parts);
  }
  return parts;
}

export function groupOf(resource: Resource): string {
  return splitApiVersion(resource.apiVersion).group;
}

export function isKind(resource: Resource, group: string, kind: string): boolean {
  return resource.kind === kind && groupOf(resource) === group;
}

/** Empty for a resource that has only `generateName`. */
export function nameOf(resource: Mapping): string {
  const { metadata } = resource;
  if (!isMap(metadata)) return '';
  return typeof metadata.name === 'string' ? metadata.name : (textOf(metadata, 'name') ?? '');
}

export function namespaceOf(resource: Mapping): string | undefined {
  const { metadata } = resource;
  if (!isMap(metadata) || metadata.namespace == null) return undefined;
  return (
    (typeof metadata.namespace === 'string' ? metadata.namespace : textOf(metadata, 'namespace')) || undefined
  );
}

export function idOf(resource: Resource): ResourceId {
  const { group, version } = splitApiVersion(resource.apiVersion);
  return { group, version, kind: resource.kind, name: nameOf(resource), namespace: namespaceOf(resource) };
}

export function labelsOf(resource: Mapping): Mapping | undefined {
  return isMap(resource.metadata) && isMap(resource.metadata.labels) ? resource.metadata.labels : undefined;
}

export function annotationsOf(resource: Mapping): Mapping | undefined {
  const { metadata } = resource;
  return isMap(metadata) && isMap(metadata.annotations) ? metadata.annotations : undefined;
}

export function annotationOf(resource: Mapping, key: string): string | undefined {
  const annotations = annotationsOf(resource);
  return annotations && textOf(annotations, key);
}

/** `Deployment/cart`, or `Deployment/shop/cart` with a namespace. */
export function describeId(id: { kind: string; name: string; namespace?: string | undefined }): string {
  return [id.kind, id.namespace, id.name].filter(Boolean).join('/');
}

export function describeResource(resource: Resource): string {
  return describeId(idOf(resource));
}

export function isSecret(resource: Resource): boolean {
  return isKind(resource, '', 'Secret');
}
