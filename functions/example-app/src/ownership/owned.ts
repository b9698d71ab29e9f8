import { annotationOf, describeResource, nameOf, namespaceOf, type Resource } from '@krm-fleet/kubernetes';
import type { ResourceSet } from '@krm-fleet/runtime';
import { OWNER } from '../annotations.ts';

const PACKAGE_PATH = 'internal.config.kubernetes.io/package-path';

export interface Ownership {
  /** What earlier runs generated. */
  owned: Set<Resource>;
  /** The owner annotation for what this run generates. */
  stamp: string;
}

const stampOf = (resource: Resource): string => annotationOf(resource, OWNER) ?? '';

export function ownershipOf(owner: Resource, resources: ResourceSet): Ownership {
  const stamp = describeResource(owner);
  const candidates = resources.editable.filter((resource) => inSamePackage(resource, owner));
  const owned = candidates.filter((resource) => stampOf(resource) === stamp);
  if (owned.length > 0) return { owned: new Set(owned), stamp };

  const leftBehind = fromFormerNamespace(owner, candidates, resources);
  // Where a later step has moved the owner and its resources together, a new stamp would be a needless change.
  const movedAlong = leftBehind.find((resource) => namespaceOf(resource) === namespaceOf(owner));
  return { owned: new Set(leftBehind), stamp: movedAlong ? stampOf(movedAlong) : stamp };
}

/** kpt renders a package together with its subpackages, which may have an app of the same name. */
function inSamePackage(a: Resource, b: Resource): boolean {
  const [first, second] = [annotationOf(a, PACKAGE_PATH), annotationOf(b, PACKAGE_PATH)];
  return first === undefined || second === undefined || first === second;
}

/**
 * What the owner generated before its namespace changed. Only an input that holds its own configs, as a
 * kpt package does, can tell a move from a second app of the same name.
 */
function fromFormerNamespace(owner: Resource, candidates: Resource[], resources: ResourceSet): Resource[] {
  const present = new Set(resources.all.filter(({ kind }) => kind === owner.kind).map(describeResource));
  if (!present.has(describeResource(owner))) return [];
  return candidates.filter((resource) => {
    const stamp = stampOf(resource);
    return stamp.startsWith(`${owner.kind}/`) && stamp.endsWith(`/${nameOf(owner)}`) && !present.has(stamp);
  });
}
