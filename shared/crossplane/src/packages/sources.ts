// The resources that name packages.
import { groupOf, isText, type Resource } from '@krm-fleet/kubernetes';
import { child, isMap, textOf, valueAt, type Path } from '@krm-fleet/yaml';

/** A package as its user wrote it. */
export interface Mention {
  package: string;
  version?: string | undefined;
  /** Where in the resource. */
  path: Path;
}

const KINDS = ['Provider', 'Configuration', 'Function'];
const NAME_FIELDS = ['package', 'provider', 'configuration', 'function'];

function isInstall(resource: Resource): boolean {
  return KINDS.includes(resource.kind) && groupOf(resource) === 'pkg.crossplane.io';
}

/** The object of a `crossplane.yaml`. */
export function isPackageMeta(resource: Resource): boolean {
  return KINDS.includes(resource.kind) && groupOf(resource) === 'meta.pkg.crossplane.io';
}

export function isPackageSource(resource: Resource): boolean {
  return isInstall(resource) || isPackageMeta(resource);
}

/** A source for one package of any kind, named as `name:tag`, `name:constraint` or `name@digest`. */
export function packageSource(reference: string): Resource {
  return { apiVersion: 'pkg.crossplane.io/v1', kind: 'Configuration', spec: { package: reference } };
}

/** A name or version that is missing comes back empty, for the reference's parser to refuse. */
export function mentionsOf(source: Resource): Mention[] {
  if (isInstall(source)) {
    const name = child(source.spec, 'package');
    return [{ package: isText(name) ? name : '', path: ['spec', 'package'] }];
  }
  const path = ['spec', 'dependsOn'];
  const entries = valueAt(source, path) ?? [];
  if (!Array.isArray(entries)) return [{ package: '', path }];
  return entries.map((entry, index) => ({
    package: NAME_FIELDS.map((field) => child(entry, field)).find(isText) ?? '',
    version: (isMap(entry) && textOf(entry, 'version')) || '',
    path: [...path, index],
  }));
}
