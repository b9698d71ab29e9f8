// The field specs that kustomize 5.8.1 starts from, gaps included. Ours are wider, so they cannot stand in.
import type { FieldSpec } from '@krm-fleet/kubernetes';
import type { Configuration, ReferenceRule } from './configuration.ts';

const TEMPLATE = 'spec/template';
const JOB = 'spec/jobTemplate';
const CONTROLLERS = ['Deployment', 'ReplicaSet', 'DaemonSet', 'StatefulSet'];
const POD_SPECS: Record<string, string> = {
  Pod: 'spec',
  Job: `${TEMPLATE}/spec`,
  CronJob: `${JOB}/${TEMPLATE}/spec`,
  ...Object.fromEntries(CONTROLLERS.map((kind) => [kind, `${TEMPLATE}/spec`])),
};

function of(kinds: string | string[], ...paths: string[]): FieldSpec[] {
  return [kinds].flat().flatMap((kind) => paths.map((path) => ({ kind, path })));
}

function created(specs: FieldSpec[]): FieldSpec[] {
  return specs.map((spec) => ({ ...spec, create: true }));
}

function inPods(paths: string[], kinds = Object.keys(POD_SPECS)): FieldSpec[] {
  return kinds.flatMap((kind) => of(kind, ...paths.map((path) => `${POD_SPECS[kind]}/${path}`)));
}

function inContainers(...paths: string[]): string[] {
  return paths.flatMap((path) => [`containers/${path}`, `initContainers/${path}`]);
}

function metadata(key: string): FieldSpec[] {
  return created([
    { path: `metadata/${key}` },
    ...of([...CONTROLLERS, 'ReplicationController', 'Job'], `${TEMPLATE}/metadata/${key}`),
    ...of('CronJob', `${JOB}/metadata/${key}`, `${JOB}/${TEMPLATE}/metadata/${key}`),
  ]);
}

function references(): ReferenceRule[] {
  const bindings = ['RoleBinding', 'ClusterRoleBinding'];
  const resourceNames = of(['Role', 'ClusterRole'], 'rules/resourceNames');
  const ingressAnnotation = (key: string): string => `metadata/annotations/${key.replace('/', '\\/')}`;
  const data = (key: string, ...volumes: string[]): FieldSpec[] => [
    ...inPods(inContainers(`env/valueFrom/${key}KeyRef/name`, `envFrom/${key}Ref/name`)),
    ...inPods([`volumes/projected/sources/${key}/name`, ...volumes]),
    ...resourceNames,
  ];
  const scaled = of('HorizontalPodAutoscaler', 'spec/scaleTargetRef/name');
  const table: Record<string, FieldSpec[]> = {
    Deployment: scaled,
    StatefulSet: scaled,
    ReplicaSet: scaled,
    ReplicationController: scaled,
    ConfigMap: [
      ...data('configMap', 'volumes/configMap/name'),
      ...of('Ingress', ingressAnnotation('nginx.ingress.kubernetes.io/fastcgi-params-configmap')),
    ],
    Secret: [
      ...data('secret', 'volumes/secret/secretName', 'imagePullSecrets/name'),
      ...of('Ingress', 'spec/tls/secretName', ingressAnnotation('ingress.kubernetes.io/auth-secret')),
      ...of('Ingress', ingressAnnotation('nginx.ingress.kubernetes.io/auth-secret')),
      ...of('Ingress', ingressAnnotation('nginx.ingress.kubernetes.io/auth-tls-secret')),
      ...of('ServiceAccount', 'imagePullSecrets/name'),
      ...of('StorageClass', 'parameters/secretName', 'parameters/adminSecretName'),
      ...of('StorageClass', 'parameters/userSecretName', 'parameters/secretRef'),
      ...of('PersistentVolume', 'spec/azureFile/secretName'),
      ...of('Service', `${TEMPLATE}/spec/containers/env/valueFrom/secretKeyRef/name`),
    ],
    Service: [
      ...of('StatefulSet', 'spec/serviceName'),
      ...of('Ingress', 'spec/backend/serviceName', 'spec/defaultBackend/service/name'),
      ...of(
        'Ingress',
        'spec/rules/http/paths/backend/serviceName',
        'spec/rules/http/paths/backend/service/name',
      ),
      ...of('APIService', 'spec/service/name'),
      ...of(
        ['MutatingWebhookConfiguration', 'ValidatingWebhookConfiguration'],
        'webhooks/clientConfig/service',
      ),
    ],
    Role: of('RoleBinding', 'roleRef/name'),
    ClusterRole: of(bindings, 'roleRef/name'),
    ServiceAccount: [...of(bindings, 'subjects'), ...inPods(['serviceAccountName'])],
    PersistentVolumeClaim: inPods(['volumes/persistentVolumeClaim/claimName']),
    PersistentVolume: [...of('PersistentVolumeClaim', 'spec/volumeName'), ...resourceNames],
    StorageClass: [
      ...of(['PersistentVolume', 'PersistentVolumeClaim'], 'spec/storageClassName'),
      ...of('StatefulSet', 'spec/volumeClaimTemplates/spec/storageClassName'),
    ],
    PriorityClass: inPods(['priorityClassName']),
    ValidatingAdmissionPolicy: of('ValidatingAdmissionPolicyBinding', 'spec/policyName'),
  };
  return Object.entries(table).map(([kind, fieldSpecs]) => ({ target: { kind }, fieldSpecs }));
}

export function stockConfiguration(): Configuration {
  const templateLabels = [
    ...metadata('labels'),
    ...created(of('StatefulSet', 'spec/volumeClaimTemplates[]/metadata/labels')),
  ];
  const specs = {
    namePrefix: [{ path: 'metadata/name' }],
    nameSuffix: [{ path: 'metadata/name' }],
    namespace: [
      ...created([...of('Namespace', 'metadata/name'), ...of('APIService', 'spec/service/namespace')]),
      ...of('CustomResourceDefinition', 'spec/conversion/webhook/clientConfig/service/namespace'),
    ],
    labels: [],
    templateLabels,
    commonLabels: [
      ...templateLabels,
      ...created(of(['Service', 'ReplicationController'], 'spec/selector')),
      ...created(of(CONTROLLERS, 'spec/selector/matchLabels')),
      ...of(['Job', 'PodDisruptionBudget'], 'spec/selector/matchLabels'),
      ...of('CronJob', `${JOB}/spec/selector/matchLabels`),
      ...of('NetworkPolicy', 'spec/podSelector/matchLabels'),
    ],
    commonAnnotations: metadata('annotations'),
    images: [],
    replicas: created(
      of(['Deployment', 'ReplicationController', 'ReplicaSet', 'StatefulSet'], 'spec/replicas'),
    ),
    varReference: [
      ...inPods(inContainers('args', 'command', 'env/value', 'volumeMounts/mountPath')),
      ...inPods(['volumes/nfs/server'], ['Pod', 'Deployment', 'ReplicaSet', 'DaemonSet', 'Job']),
      ...of('CronJob', `${JOB}/${TEMPLATE}/volumes/nfs/server`),
      ...of('Deployment', `${TEMPLATE}/metadata/annotations`),
      ...of('Ingress', 'spec/rules/host', 'spec/tls/hosts', 'spec/tls/secretName'),
      ...of('Service', 'spec/ports/port', 'spec/ports/targetPort'),
      ...of('StatefulSet', 'spec/volumeClaimTemplates/spec/nfs/server'),
      ...of('PersistentVolume', 'spec/nfs/server'),
      { path: 'metadata/labels' },
      { path: 'metadata/annotations' },
    ],
  };
  return { specs: new Map(Object.entries(specs)), references: references() };
}
