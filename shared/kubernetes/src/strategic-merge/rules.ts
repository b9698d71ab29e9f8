import type { Resource } from '../resource.ts';

/** With no strategy, a map is merged and a list is replaced. */
interface Strategy {
  strategy?: 'merge' | 'replace' | undefined;
  /** For a merged list of maps: its merge key, then any other keys that tell its items apart. */
  keys?: string[] | undefined;
}

/** How a field is patched. */
export interface MergeRule extends Strategy {
  /** For a field of a built-in type, such as `core.v1.PodSpec.containers`. */
  id?: string | undefined;
  /** The rule of a field of this map, or of this list's items. */
  field(name: string): MergeRule | undefined;
}

export interface FieldRule extends Strategy {
  /** The type of the field, or of its items. */
  type?: string | undefined;
}

export interface MergeTable {
  /** The type of each "apiVersion kind". */
  kinds: Record<string, string>;
  types: Record<string, Record<string, FieldRule>>;
}

/** Has `metadata` and no other rule, which is all that is known of a custom kind. */
export const ANY_KIND = 'core.v1.ConfigMap';

/** Versions that the API server has dropped since 1.21. Their lists merge as their successors' do. */
const REMOVED_VERSIONS: Record<string, string> = {
  'admissionregistration.k8s.io/v1beta1': 'MutatingWebhookConfiguration ValidatingWebhookConfiguration',
  'apiextensions.k8s.io/v1beta1': 'CustomResourceDefinition',
  'apiregistration.k8s.io/v1beta1': 'APIService',
  'autoscaling/v2beta1': 'HorizontalPodAutoscaler',
  'autoscaling/v2beta2': 'HorizontalPodAutoscaler',
  'batch/v1beta1': 'CronJob',
  'certificates.k8s.io/v1beta1': 'CertificateSigningRequest',
  'coordination.k8s.io/v1beta1': 'Lease',
  'discovery.k8s.io/v1beta1': 'EndpointSlice',
  'events.k8s.io/v1beta1': 'Event',
  'extensions/v1beta1': 'Ingress',
  'flowcontrol.apiserver.k8s.io/v1beta1': 'FlowSchema PriorityLevelConfiguration',
  'networking.k8s.io/v1beta1': 'Ingress IngressClass',
  'node.k8s.io/v1beta1': 'RuntimeClass',
  'policy/v1beta1': 'PodDisruptionBudget PodSecurityPolicy',
  'rbac.authorization.k8s.io/v1beta1': 'ClusterRole ClusterRoleBinding Role RoleBinding',
  'scheduling.k8s.io/v1beta1': 'PriorityClass',
  'storage.k8s.io/v1beta1': 'CSIDriver CSINode CSIStorageCapacity StorageClass VolumeAttachment',
};

let loaded: MergeTable | undefined;

function table(): MergeTable {
  return (loaded ??= require('./generated/merge-keys.json') as MergeTable);
}

export function ruleOfType(type: string | undefined): MergeRule {
  return {
    field(name) {
      const fields = type === undefined ? undefined : table().types[type];
      const rule = fields && Object.hasOwn(fields, name) ? fields[name] : undefined;
      return rule && { ...ruleOfType(rule.type), ...rule, id: `${type}.${name}` };
    },
  };
}

/** For a kind that the API server has today. */
export function ruleOfServedKind({ apiVersion, kind }: Resource): MergeRule | undefined {
  const type = table().kinds[`${apiVersion} ${kind}`];
  return type === undefined ? undefined : ruleOfType(type);
}

export function ruleOfBuiltInKind(resource: Resource): MergeRule | undefined {
  const { apiVersion, kind } = resource;
  const isRemoved =
    Object.hasOwn(REMOVED_VERSIONS, apiVersion) && REMOVED_VERSIONS[apiVersion]?.split(' ').includes(kind);
  if (!isRemoved) return ruleOfServedKind(resource);
  return (
    ruleOfServedKind({ apiVersion: apiVersion.replace(/v\dbeta\d$/, 'v1'), kind }) ?? ruleOfType(ANY_KIND)
  );
}
