import { splitApiVersion, type Resource } from '@krm-fleet/kubernetes';
import { didYouMean } from '@krm-fleet/runtime';
import type { Cursor } from '../cursor.ts';
import { isOneSlip } from '../schemas/slips.ts';
import { KUBERNETES_VERSION, OUR_TABLE, type Table } from './table.ts';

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

export function removedIn({ apiVersion, kind }: Resource): string {
  const releases = Object.hasOwn(REMOVED, apiVersion) ? REMOVED[apiVersion] : undefined;
  return (releases && releases[Object.hasOwn(releases, kind) ? kind : 'all']) ?? '';
}

function majorOf(apiVersion: string): number {
  return Number(/(?:^|\/)v([1-9]\d*)(?:(?:alpha|beta)[1-9]\d*)?$/.exec(apiVersion)?.[1]);
}

/** For a kind with no schema: why, if it is of a built-in group that a later release may have added to. */
export function newerKindNote(resource: Resource): string | undefined {
  const { apiVersion, kind } = resource;
  const { group } = splitApiVersion(apiVersion);
  const served = OUR_TABLE.servedKinds();
  const inGroup = served.filter((other) => splitApiVersion(other.apiVersion).group === group);
  if (inGroup.length === 0 || removedIn(resource) || !/^[A-Z]/.test(kind) || !majorOf(apiVersion))
    return undefined;
  const homes = inGroup.filter((other) => other.kind === kind);
  // The groups that Kubernetes began with, such as apps, get no new kinds or versions.
  const grows = group.endsWith('.k8s.io') || group === 'autoscaling';
  const mayBeNewer =
    homes.length > 0
      ? homes.every((home) => majorOf(home.apiVersion) < majorOf(apiVersion))
      : !served.some((other) => other.kind === kind) && !inGroup.some((other) => isOneSlip(kind, other.kind));
  return grows && mayBeNewer
    ? `Kubernetes ${KUBERNETES_VERSION} does not serve it by default; a later release or a feature gate may`
    : undefined;
}

/** For a kind with no schema: the fault, if the kind can only be a built-in one that is removed or misspelt. */
export function unservedFault(resource: Resource, table: Table): ((root: Cursor) => void) | undefined {
  const { apiVersion, kind } = resource;
  const { group } = splitApiVersion(apiVersion);
  const served = table.servedKinds();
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
  if (siblings.length > 0) return at('kind', `is not a kind of ${apiVersion}${didYouMean(kind, siblings)}`);
  const isOurs = OUR_TABLE.servedKinds().some((ours) => ours.apiVersion === apiVersion && ours.kind === kind);
  return isOurs ? at('apiVersion', 'is not served by this cluster') : undefined;
}
