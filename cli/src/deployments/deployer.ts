import { isKind, isText, nameOf, type Resource } from '@krm-fleet/kubernetes';
import { isMap, valueAt, type Mapping, type Path, type Value } from '@krm-fleet/yaml';

/** Finds the files that may hold a deployer, before they are parsed. */
export function mayHoldDeployer(text: string): boolean {
  return (
    text.includes('kustomize.toolkit.fluxcd.io/v1') ||
    (text.includes('argoproj.io/v1') && /kind["']?: *["']?Application\b/.test(text))
  );
}

export function isFluxKustomization(resource: Resource): boolean {
  return isKind(resource, 'kustomize.toolkit.fluxcd.io', 'Kustomization');
}

/** A Flux Kustomization or an Argo CD Application. */
export function isDeployer(resource: Resource): boolean {
  return (
    (isFluxKustomization(resource) || isKind(resource, 'argoproj.io', 'Application')) &&
    nameOf(resource) !== ''
  );
}

export function mapAt(value: Value | undefined, path: Path): Mapping {
  const map = valueAt(value, path);
  return isMap(map) ? map : {};
}

export function mapsAt(value: Value | undefined, path: Path): Mapping[] {
  const list = valueAt(value, path);
  return Array.isArray(list) ? list.filter(isMap) : [];
}

export function textAt(value: Value | undefined, path: Path): string | undefined {
  const text = valueAt(value, path);
  return isText(text) ? text : undefined;
}
