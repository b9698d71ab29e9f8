import type { Resource } from '@krm-fleet/kubernetes';
import { crdOfKind, type Kind } from './crd.ts';
import { packageKinds } from './packages.ts';

const GROUPS = new Map<string, () => Kind[]>([['pkg.crossplane.io', packageKinds]]);

/** The CRDs of Crossplane's own kinds in one API group. */
export function crossplaneCrds(group: string): Resource[] {
  return (GROUPS.get(group)?.() ?? []).map((kind) => crdOfKind(group, kind));
}
