/** Objects that Kubernetes, OpenShift or Flux's bootstrap makes by itself, by kind. */
const NAMES: Record<string, RegExp> = {
  ClusterRole:
    /^(?:system:.*|cluster-admin|admin|edit|view|cluster-reader|cluster-monitoring-view|self-provisioner|basic-user|sudoer)$/,
  ConfigMap: /^(?:kube-root-ca\.crt|openshift-service-ca\.crt)$/,
  GitRepository: /^flux-system$/,
  OCIRepository: /^flux-system$/,
  PriorityClass: /^(?:system-(?:cluster|node)-critical|openshift-user-critical)$/,
  Role: /^(?:extension-apiserver-authentication-reader|system:.*)$/,
  Secret: /^flux-system$/,
  Service: /^kubernetes$/,
  ServiceAccount: /^(?:default|builder|deployer)$/,
};

/** The platform fills these, and a repository adds only a part of what is in them. */
const PLATFORM_NAMESPACE = /^(?:kube-|openshift(?:-|$))/;
const PLATFORM_KINDS =
  /^(?:Namespace|Node|PersistentVolume|CustomResourceDefinition|APIService|CSIDriver|ClusterIssuer|Cluster\w*Store|\w+Class)$/;

export function isInEveryCluster(kind: string, name: string): boolean {
  return Object.hasOwn(NAMES, kind) && NAMES[kind]?.test(name) === true;
}

/** Whether such objects usually come with the cluster. */
export function isOfPlatform(kind: string, namespace: string | undefined): boolean {
  return PLATFORM_KINDS.test(kind) || PLATFORM_NAMESPACE.test(namespace ?? '');
}
