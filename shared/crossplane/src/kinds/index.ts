// Crossplane's own kinds. Field names, types and rules are facts from cluster/crds in
// github.com/crossplane/crossplane (Apache-2.0, the Crossplane Authors). A manifest does not say
// which release it is for, so whatever Crossplane 1 or 2 accepts is accepted.
import type { Resource } from '@krm-fleet/kubernetes';
import { crdOfKind, type Kind } from './kind.ts';
import { extensionKinds } from './extensions.ts';
import { operationKinds } from './operations.ts';
import { packageKinds, secretStoreKinds } from './packages.ts';
import { protectionKinds } from './usages.ts';

const GROUPS = new Map<string, () => Kind[]>([
  ['apiextensions.crossplane.io', extensionKinds],
  ['ops.crossplane.io', operationKinds],
  ['pkg.crossplane.io', packageKinds],
  ['protection.crossplane.io', protectionKinds],
  ['secrets.crossplane.io', secretStoreKinds],
]);

/** The CRDs of Crossplane's own kinds in one API group. */
export function crossplaneCrds(group: string): Resource[] {
  return (GROUPS.get(group)?.() ?? []).map((kind) => crdOfKind(group, kind));
}
