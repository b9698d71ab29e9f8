// The fields that kustomize 5.8.1 edits unless it is told of more, gaps and slips included.
import { AFFINITY_TERMS, joinPath, type FieldSpec, type KindFilter } from '@krm-fleet/kubernetes';
import type { Configuration } from '@krm-fleet/transform';

export type FieldTables = Pick<Configuration, (typeof FIELD_LISTS)[number] | 'nameReference'>;

// prettier-ignore
export const FIELD_LISTS = [
  'namespace', 'namePrefix', 'nameSuffix', 'commonLabels', 'templateLabels', 'labels', 'commonAnnotations',
  'images', 'varReference', 'replicas',
] as const;

export const IMAGE_FIELDS: FieldSpec[] = ['spec', 'spec/template/spec'].flatMap((pod) =>
  ['containers[]/image', 'initContainers[]/image', 'volumes[]/image/reference'].map((path) => ({
    path: `${pod}/${path}`,
    create: true,
  })),
);

/** A kind is written as `Kind`, `group/Kind` or `group/version/Kind`. */
function kindOf(text: string): KindFilter & { kind: string } {
  const parts = text.split('/');
  return { kind: parts.pop() ?? '', group: parts[0], version: parts[1] };
}

function specs(kinds: string, paths: string | string[], create?: true): FieldSpec[] {
  return kinds
    .split(' ')
    .flatMap((kind) => [paths].flat().map((path) => ({ ...kindOf(kind), path, create })));
}

const POD_SPECS: Record<string, string> = {
  Pod: 'spec',
  PodTemplate: 'template/spec',
  CronJob: 'spec/jobTemplate/spec/template/spec',
};

function inPods(kinds: string, paths: string | string[]): FieldSpec[] {
  return kinds.split(' ').flatMap((kind) => {
    const podSpec = POD_SPECS[kindOf(kind).kind] ?? 'spec/template/spec';
    return specs(
      kind,
      [paths].flat().map((path) => joinPath(podSpec, path)),
    );
  });
}

const inContainers = (...paths: string[]): string[] =>
  paths.flatMap((path) => [`containers/${path}`, `initContainers/${path}`]);

function templates(field: string, statefulSet: string): FieldSpec[] {
  const owners = `/v1/ReplicationController Deployment ReplicaSet DaemonSet ${statefulSet} batch/Job`;
  return [
    { path: `metadata/${field}`, create: true },
    ...specs(owners, `spec/template/metadata/${field}`, true),
    ...specs(
      'batch/CronJob',
      [`spec/jobTemplate/metadata/${field}`, `spec/jobTemplate/spec/template/metadata/${field}`],
      true,
    ),
  ];
}

function nameReferences(): FieldTables['nameReference'] {
  const to = (kinds: string, ...fieldSpecs: FieldSpec[][]): FieldTables['nameReference'] =>
    kinds.split(' ').map((kind) => ({ ...kindOf(kind), fieldSpecs: fieldSpecs.flat() }));
  const withConfig = '/v1/Pod PodTemplate Deployment ReplicaSet DaemonSet StatefulSet Job CronJob';
  const withAccounts = 'Pod StatefulSet Deployment ReplicationController CronJob Job DaemonSet';
  const annotation = (key: string): string => `metadata/annotations/${key.replace('/', '\\/')}`;
  const [rbac, admission] = ['rbac.authorization.k8s.io', 'admissionregistration.k8s.io'];
  const bindings = `${rbac}/RoleBinding ${rbac}/ClusterRoleBinding`;
  const resourceNames = specs('Role ClusterRole', 'rules/resourceNames');
  // prettier-ignore
  return [
    ...to('Deployment ReplicationController ReplicaSet StatefulSet', specs('HorizontalPodAutoscaler', 'spec/scaleTargetRef/name')),
    ...to('/v1/ConfigMap',
      inPods(withConfig, ['volumes/configMap/name', 'volumes/projected/sources/configMap/name',
        ...inContainers('env/valueFrom/configMapKeyRef/name', 'envFrom/configMapRef/name')]),
      specs('Node', 'spec/configSource/configMap'),
      resourceNames,
      specs('Ingress', annotation('nginx.ingress.kubernetes.io/fastcgi-params-configmap'))),
    ...to('/v1/Secret',
      inPods(withConfig, ['volumes/secret/secretName', 'volumes/projected/sources/secret/name', 'imagePullSecrets/name',
        ...inContainers('env/valueFrom/secretKeyRef/name', 'envFrom/secretRef/name')]),
      specs('Ingress', ['spec/tls/secretName', annotation('ingress.kubernetes.io/auth-secret'),
        annotation('nginx.ingress.kubernetes.io/auth-secret'), annotation('nginx.ingress.kubernetes.io/auth-tls-secret'),
        'spec/tls/secretName']),
      specs('ServiceAccount', 'imagePullSecrets/name'),
      specs('StorageClass', ['secretName', 'adminSecretName', 'userSecretName', 'secretRef'].map((key) => `parameters/${key}`)),
      resourceNames,
      inPods('serving.knative.dev/v1/Service', 'containers/env/valueFrom/secretKeyRef/name'),
      specs('PersistentVolume', 'spec/azureFile/secretName')),
    ...to('/v1/Service',
      specs('apps/StatefulSet', 'spec/serviceName'),
      specs('Ingress', ['spec/rules/http/paths/backend/serviceName', 'spec/backend/serviceName',
        'spec/rules/http/paths/backend/service/name', 'spec/defaultBackend/service/name']),
      specs('apiregistration.k8s.io/APIService', 'spec/service/name'),
      specs(`${admission}/ValidatingWebhookConfiguration ${admission}/MutatingWebhookConfiguration`, 'webhooks/clientConfig/service')),
    ...to(`${rbac}/Role`, specs(`${rbac}/RoleBinding`, 'roleRef/name')),
    ...to(`${rbac}/ClusterRole`, specs(bindings, 'roleRef/name')),
    ...to('/v1/ServiceAccount', specs(bindings, 'subjects'), inPods(withAccounts, 'serviceAccountName')),
    ...to('/v1/PersistentVolumeClaim', inPods(withAccounts, 'volumes/persistentVolumeClaim/claimName')),
    ...to('/v1/PersistentVolume', specs('PersistentVolumeClaim', 'spec/volumeName'), specs('ClusterRole', 'rules/resourceNames')),
    ...to('storage.k8s.io/v1/StorageClass',
      specs('PersistentVolume PersistentVolumeClaim', 'spec/storageClassName'),
      specs('StatefulSet', 'spec/volumeClaimTemplates/spec/storageClassName')),
    ...to('scheduling.k8s.io/v1/PriorityClass', inPods(withAccounts, 'priorityClassName')),
    ...to(`${admission}/ValidatingAdmissionPolicy`, specs(`${admission}/ValidatingAdmissionPolicyBinding`, 'spec/policyName')),
  ];
}

export function defaultTables(): FieldTables {
  const templateLabels = [
    ...templates('labels', 'apps/StatefulSet'),
    ...specs('apps/StatefulSet', 'spec/volumeClaimTemplates[]/metadata/labels', true),
  ];
  const terms = [...AFFINITY_TERMS, 'topologySpreadConstraints'].map(
    (term) => `${term}/labelSelector/matchLabels`,
  );
  const peers = ['spec', 'spec/ingress/from', 'spec/egress/to'].map(
    (peer) => `${peer}/podSelector/matchLabels`,
  );
  return {
    namespace: [
      ...specs('Namespace', 'metadata/name', true),
      ...specs('apiregistration.k8s.io/APIService', 'spec/service/namespace', true),
      ...specs(
        'apiextensions.k8s.io/CustomResourceDefinition',
        'spec/conversion/webhook/clientConfig/service/namespace',
      ),
    ],
    namePrefix: [{ path: 'metadata/name' }],
    nameSuffix: [{ path: 'metadata/name' }],
    labels: [],
    templateLabels,
    commonLabels: [
      ...specs('/v1/Service /v1/ReplicationController', 'spec/selector', true),
      ...specs('Deployment ReplicaSet DaemonSet apps/StatefulSet', 'spec/selector/matchLabels', true),
      ...inPods('apps/Deployment apps/StatefulSet', terms),
      ...specs('batch/Job policy/PodDisruptionBudget', 'spec/selector/matchLabels'),
      ...specs('batch/CronJob', 'spec/jobTemplate/spec/selector/matchLabels'),
      ...specs('networking.k8s.io/NetworkPolicy', peers),
      ...templateLabels,
    ],
    commonAnnotations: templates('annotations', 'StatefulSet'),
    images: [...IMAGE_FIELDS],
    replicas: specs('Deployment ReplicationController ReplicaSet StatefulSet', 'spec/replicas', true),
    varReference: [
      ...inPods(
        'Pod Deployment ReplicaSet DaemonSet StatefulSet Job CronJob',
        inContainers('args', 'command', 'env/value', 'volumeMounts/mountPath'),
      ),
      ...inPods('Pod Deployment ReplicaSet DaemonSet Job', 'volumes/nfs/server'),
      ...specs('CronJob', 'spec/jobTemplate/spec/template/volumes/nfs/server'),
      ...specs('StatefulSet', 'spec/volumeClaimTemplates/spec/nfs/server'),
      ...specs('PersistentVolume', 'spec/nfs/server'),
      ...specs('Deployment', 'spec/template/metadata/annotations'),
      ...specs('Ingress', ['spec/rules/host', 'spec/tls/hosts', 'spec/tls/secretName']),
      ...specs('Service', ['spec/ports/port', 'spec/ports/targetPort']),
      { path: 'metadata/labels' },
      { path: 'metadata/annotations' },
    ],
    nameReference: nameReferences(),
  };
}
