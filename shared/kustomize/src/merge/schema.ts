// kustomize knows the lists of Kubernetes 1.21. These are the differences from today's table.
import { splitApiVersion, type Resource } from '@krm-fleet/kubernetes';
import { DEFAULT_MERGE, type MergeRule, type MergeSchema } from '@krm-fleet/kubernetes/strategic-merge';

/** A group, a version of a group, or one kind of such a version. */
const NEWER_KINDS = new Set([
  'admissionregistration.k8s.io/v1 ValidatingAdmissionPolicy',
  'admissionregistration.k8s.io/v1 ValidatingAdmissionPolicyBinding',
  'admissionregistration.k8s.io/v1alpha1',
  'admissionregistration.k8s.io/v1beta1 MutatingAdmissionPolicy',
  'admissionregistration.k8s.io/v1beta1 MutatingAdmissionPolicyBinding',
  'authentication.k8s.io/v1 SelfSubjectReview',
  'autoscaling/v2',
  'certificates.k8s.io/v1alpha1',
  'certificates.k8s.io/v1beta1 ClusterTrustBundle',
  'coordination.k8s.io/v1alpha2',
  'coordination.k8s.io/v1beta1 LeaseCandidate',
  'flowcontrol.apiserver.k8s.io/v1',
  'internal.apiserver.k8s.io',
  'networking.k8s.io/v1 IPAddress',
  'networking.k8s.io/v1 ServiceCIDR',
  'networking.k8s.io/v1beta1 IPAddress',
  'networking.k8s.io/v1beta1 ServiceCIDR',
  'policy/v1 Eviction',
  'resource.k8s.io',
  'storage.k8s.io/v1 CSIStorageCapacity',
  'storage.k8s.io/v1 VolumeAttributesClass',
  'storage.k8s.io/v1alpha1',
  'storage.k8s.io/v1beta1 VolumeAttributesClass',
  'storagemigration.k8s.io',
]);

/** The keyed lists of those kinds, and those that older kinds have gained. Others are within unkeyed lists. */
const NEWER_LISTS =
  /\.(matchConditions|variables|reservedFor|EphemeralContainer\.ports|PodSpec\.(resourceClaims|schedulingGates)|PodStatus\.(hostIPs|resourceClaimStatuses)|(HorizontalPodAutoscaler|PodCertificateRequest|FlowSchema|PriorityLevelConfiguration|ServiceCIDR|StorageVersionMigration)Status\.conditions)$/;

/** Replacing the finalizers of a custom or newer kind works, so only its other lists have rules. */
export function ruleOfKind(resource: Resource, schema: MergeSchema | undefined): MergeRule | undefined {
  const { apiVersion, kind } = resource;
  const rule = DEFAULT_MERGE.ruleOfEmbedded(resource, schema);
  const isNewer = [splitApiVersion(apiVersion).group, apiVersion, `${apiVersion} ${kind}`].some((id) =>
    NEWER_KINDS.has(id),
  );
  if (!rule || !isNewer || rule.field('metadata')?.id === undefined) return rule;
  return { field: (name) => (name === 'metadata' ? undefined : rule.field(name)) };
}

/** Why kustomize replaces a list that has a key, if it does. */
export function whyUnkeyed({ id }: MergeRule, schema: MergeSchema | undefined): string | undefined {
  if (id === undefined) return undefined;
  if (schema?.isFirst)
    return 'kustomize forgets the built-in kinds when it is given an openapi file, so it replaces this list and loses what the patch does not repeat';
  return NEWER_LISTS.test(id)
    ? 'kustomize knows only the lists of Kubernetes 1.21, so it replaces this one and loses what the patch does not repeat'
    : undefined;
}
