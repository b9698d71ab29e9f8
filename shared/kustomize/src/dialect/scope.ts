import { DEFAULT_NAMESPACE, NO_NAMESPACE, type ResourceId } from '@krm-fleet/kubernetes';

type Gvk = Pick<ResourceId, 'group' | 'version' | 'kind'>;

const BOTH = ['v1', 'v1beta1'];

/** kustomize knows the scope of these kinds alone, from Kubernetes 1.21. */
const CLUSTER_SCOPED: [group: string, versions: string[], kinds: string][] = [
  ['', ['v1'], 'Namespace Node NodeProxyOptions PersistentVolume ComponentStatus'],
  ['rbac.authorization.k8s.io', BOTH, 'ClusterRole ClusterRoleBinding'],
  ['apiextensions.k8s.io', BOTH, 'CustomResourceDefinition'],
  ['apiregistration.k8s.io', BOTH, 'APIService'],
  ['admissionregistration.k8s.io', BOTH, 'MutatingWebhookConfiguration ValidatingWebhookConfiguration'],
  ['certificates.k8s.io', BOTH, 'CertificateSigningRequest'],
  ['networking.k8s.io', BOTH, 'IngressClass'],
  ['node.k8s.io', BOTH, 'RuntimeClass'],
  ['scheduling.k8s.io', BOTH, 'PriorityClass'],
  ['storage.k8s.io', BOTH, 'StorageClass CSIDriver CSINode VolumeAttachment'],
  ['policy', ['v1beta1'], 'PodSecurityPolicy'],
  ['flowcontrol.apiserver.k8s.io', ['v1beta1'], 'FlowSchema PriorityLevelConfiguration'],
];

const byKind = new Map(
  CLUSTER_SCOPED.flatMap(([group, versions, kinds]) =>
    kinds.split(' ').map((kind) => [kind, { group, versions }]),
  ),
);

export function isClusterScoped({ group, version, kind }: Gvk): boolean {
  const known = byKind.get(kind);
  return known !== undefined && known.group === group && known.versions.includes(version);
}

export function effectiveNamespace(id: ResourceId): string {
  return isClusterScoped(id) ? NO_NAMESPACE : (id.namespace ?? DEFAULT_NAMESPACE);
}

/** Two resources with one key cannot be in one build. */
export function keyOfId(id: ResourceId): string {
  return `${id.group}/${id.version}/${id.kind}/${effectiveNamespace(id)}/${id.name}`;
}
