import { splitApiVersion, type Resource } from '@krm-fleet/kubernetes';
import { didYouMean } from '@krm-fleet/runtime';
import type { Cursor } from '../cursor.ts';
import { servedKinds } from './table.ts';

/** The release that stopped serving each apiVersion, and its kinds that went at another time. */
const REMOVED: Record<string, Record<string, string> & { all: string }> = {
  'admissionregistration.k8s.io/v1beta1': {
    all: '',
    MutatingWebhookConfiguration: '1.22',
    ValidatingWebhookConfiguration: '1.22',
  },
  'apiextensions.k8s.io/v1beta1': { all: '1.22' },
  'apiregistration.k8s.io/v1beta1': { all: '1.22' },
  'apps/v1beta1': { all: '1.16' },
  'apps/v1beta2': { all: '1.16' },
  'authentication.k8s.io/v1beta1': { all: '', TokenReview: '1.22' },
  'authorization.k8s.io/v1beta1': { all: '1.22' },
  'autoscaling/v2beta1': { all: '1.25' },
  'autoscaling/v2beta2': { all: '1.26' },
  'batch/v1beta1': { all: '1.25' },
  'certificates.k8s.io/v1beta1': { all: '', CertificateSigningRequest: '1.22' },
  'coordination.k8s.io/v1beta1': { all: '', Lease: '1.22' },
  'discovery.k8s.io/v1beta1': { all: '1.25' },
  'events.k8s.io/v1beta1': { all: '1.25' },
  'extensions/v1beta1': { all: '1.16', Ingress: '1.22' },
  'flowcontrol.apiserver.k8s.io/v1beta1': { all: '1.26' },
  'flowcontrol.apiserver.k8s.io/v1beta2': { all: '1.29' },
  'flowcontrol.apiserver.k8s.io/v1beta3': { all: '1.32' },
  'networking.k8s.io/v1beta1': { all: '', Ingress: '1.22', IngressClass: '1.22' },
  'node.k8s.io/v1beta1': { all: '1.25' },
  'policy/v1beta1': { all: '1.25' },
  'rbac.authorization.k8s.io/v1beta1': { all: '1.22' },
  'scheduling.k8s.io/v1beta1': { all: '1.22' },
  'storage.k8s.io/v1beta1': { all: '1.22', CSIStorageCapacity: '1.27', VolumeAttributesClass: '' },
};

function removedIn({ apiVersion, kind }: Resource): string {
  const releases = Object.hasOwn(REMOVED, apiVersion) ? REMOVED[apiVersion] : undefined;
  return (releases && releases[Object.hasOwn(releases, kind) ? kind : 'all']) ?? '';
}

function isNearMiss(a: string, b: string): boolean {
  return Math.abs(a.length - b.length) <= 1 && didYouMean(a, [b]) !== '';
}

/** For a kind with no schema: the fault, if the kind can only be a built-in one that is removed or misspelt. */
export function unservedFault(resource: Resource): ((root: Cursor) => void) | undefined {
  const { apiVersion, kind } = resource;
  const { group } = splitApiVersion(apiVersion);
  const served = servedKinds();
  const at = (key: string, detail: string) => (root: Cursor) => root.at(key).invalid(detail);

  const homes = served.filter((other) => other.kind === kind).map((other) => other.apiVersion);
  const inGroup = homes.filter((home) => splitApiVersion(home).group === group);
  const home = inGroup.at(-1) ?? homes[0];
  const release = removedIn(resource);
  if (release && kind === 'PodSecurityPolicy')
    return at('apiVersion', 'PodSecurityPolicy was removed in Kubernetes 1.25; use Pod Security Admission');
  if (release && home)
    return at('apiVersion', `was removed for ${kind} in Kubernetes ${release}; use ${home}`);

  const siblings = served.filter((other) => other.apiVersion === apiVersion).map((other) => other.kind);
  // The group of a custom kind always has a dot in it.
  if (home && (inGroup.length > 0 || siblings.length > 0 || !group.includes('.')))
    return at('apiVersion', `does not serve ${kind}; use ${home}`);
  // New releases add kinds to the groups under k8s.io, so there only a near miss is a mistake.
  const mayBeNewer =
    group.endsWith('.k8s.io') && /^[A-Z]/.test(kind) && !siblings.some((other) => isNearMiss(kind, other));
  if (siblings.length > 0 && !mayBeNewer)
    return at('kind', `is not a kind of ${apiVersion}${didYouMean(kind, siblings)}`);
  return undefined;
}
