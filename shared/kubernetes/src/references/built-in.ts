import {
  CLAIM_SPEC,
  VOLUMES_WITH_SECRET,
  attributesClass,
  claim,
  node,
  priorityClass,
  secret,
  service,
  serviceAccount,
  storageClass,
} from './pod-spec.ts';
import { nameOf, namespaceName, objectOf, typed, typedAcrossNamespaces, when } from './readers.ts';
import {
  CONFIG_MAP,
  NAMESPACE,
  SECRET,
  SERVICE,
  SERVICE_ACCOUNT,
  annotation,
  core,
  rules,
  under,
  type Paths,
  type ReferenceRule,
} from './reference.ts';
import { dependsOn, policyParameter, resourceNames, subjects } from './special-readers.ts';

const ADMISSION = 'admissionregistration.k8s.io';
const RBAC = 'rbac.authorization.k8s.io';
const ANY = '';

const webhookService = objectOf(SERVICE, { statesNamespace: 'always' });
const secretByName = (namespaceKey: string) => nameOf(SECRET, { namespaceKey, matchesByName: true });

const MATCH_RESOURCES: Paths = {
  'resourceRules/resourceNames': resourceNames,
  'excludeResourceRules/resourceNames': resourceNames,
};

const DEVICE_REQUESTS: Paths = under(
  ['devices/requests', 'devices/requests/exactly', 'devices/requests/firstAvailable'],
  {
    deviceClassName: nameOf({ group: 'resource.k8s.io', kind: 'DeviceClass' }),
  },
);

const INGRESS_BACKEND: Paths = {
  'service/name': service,
  serviceName: service,
  resource: typed({ group: '' }),
};

const VOLUME_SPEC: Paths = {
  claimRef: objectOf(core('PersistentVolumeClaim')),
  storageClassName: storageClass,
  volumeAttributesClassName: attributesClass,
  'azureFile/secretName': secretByName('secretNamespace'),
  'glusterfs/endpoints': nameOf(core('Endpoints'), { namespaceKey: 'endpointsNamespace' }),
  ...under(VOLUMES_WITH_SECRET, { secretRef: objectOf(SECRET) }),
  ...Object.fromEntries(
    ['controllerPublish', 'controllerExpand', 'nodeStage', 'nodePublish', 'nodeExpand'].map((call) => [
      `csi/${call}SecretRef`,
      objectOf(SECRET),
    ]),
  ),
};

/** A CSI driver's secrets, among the parameters of a storage or snapshot class. */
function csiSecrets(calls: string[]): Paths {
  const prefixes = calls.map((call) => `csi.storage.k8s.io/${call}-secret`);
  return Object.fromEntries(
    prefixes.map((prefix) => [
      `parameters/${prefix.replace('/', '\\/')}-name`,
      nameOf(SECRET, { namespaceKey: `${prefix}-namespace` }),
    ]),
  );
}

/** Every reference in the built-in API, apart from those of a pod spec. */
export const builtInRules = (): ReferenceRule[] => [
  ...rules(ANY, ANY, {
    'metadata/ownerReferences': typed(),
    [annotation('config.kubernetes.io/depends-on')]: dependsOn,
  }),

  ...rules('core', 'Namespace', {
    'metadata/labels/kubernetes.io\\/metadata.name': nameOf(NAMESPACE, { optional: true }),
  }),
  ...rules('core', 'ServiceAccount', { 'imagePullSecrets/name': secret, secrets: objectOf(SECRET) }),
  ...rules('core', 'Secret', { [annotation('kubernetes.io/service-account.name')]: serviceAccount }),
  ...rules('core', 'Node', {
    'spec/configSource/configMap': objectOf(CONFIG_MAP, { statesNamespace: 'always' }),
  }),
  ...rules('core', 'Binding', { target: typedAcrossNamespaces() }),
  ...rules('core', 'Event', { involvedObject: typedAcrossNamespaces(), related: typedAcrossNamespaces() }),
  ...rules('events.k8s.io', 'Event', {
    regarding: typedAcrossNamespaces(),
    related: typedAcrossNamespaces(),
  }),
  ...rules('core', 'ResourceQuota', {
    'spec/scopeSelector/matchExpressions/values': when(
      ({ scopeName }) => scopeName === 'PriorityClass',
      priorityClass,
    ),
  }),
  ...rules('coordination.k8s.io', 'LeaseCandidate', {
    'spec/leaseName': nameOf({ group: 'coordination.k8s.io', kind: 'Lease' }),
  }),

  ...rules(ANY, 'StatefulSet', {
    'spec/serviceName': service,
    'spec/volumeClaimTemplates/spec': CLAIM_SPEC,
  }),
  ...rules(ANY, 'HorizontalPodAutoscaler', {
    'spec/scaleTargetRef': typed({ kind: 'Deployment' }),
    'spec/metrics/object/describedObject': typed(),
    'spec/metrics/object/target': typed(),
  }),
  ...rules('resource.k8s.io', 'ResourceClaim', { spec: DEVICE_REQUESTS }),
  ...rules('resource.k8s.io', 'ResourceClaimTemplate', { 'spec/spec': DEVICE_REQUESTS }),
  ...rules('resource.k8s.io', 'ResourceSlice', { 'spec/nodeName': node }),

  ...rules(
    'core',
    'Endpoints',
    under(['subsets/addresses', 'subsets/notReadyAddresses'], {
      targetRef: typedAcrossNamespaces(),
      nodeName: node,
    }),
  ),
  ...rules('discovery.k8s.io', 'EndpointSlice', {
    'metadata/labels/kubernetes.io\\/service-name': service,
    'endpoints/targetRef': typedAcrossNamespaces(),
    'endpoints/nodeName': node,
  }),
  ...rules(ANY, 'Ingress', {
    'spec/ingressClassName': nameOf({ group: 'networking.k8s.io', kind: 'IngressClass' }),
    'spec/tls/secretName': secret,
    ...under(['spec/defaultBackend', 'spec/backend', 'spec/rules/http/paths/backend'], INGRESS_BACKEND),
  }),
  ...rules('networking.k8s.io', 'IngressClass', { 'spec/parameters': typedAcrossNamespaces({ group: '' }) }),

  ...rules('core', 'PersistentVolumeClaim', {
    spec: CLAIM_SPEC,
    [annotation('volume.beta.kubernetes.io/storage-class')]: storageClass,
  }),
  ...rules('core', 'PersistentVolume', {
    spec: VOLUME_SPEC,
    [annotation('volume.beta.kubernetes.io/storage-class')]: storageClass,
  }),
  ...rules('storage.k8s.io', 'StorageClass', {
    'parameters/secretName': secretByName('secretNamespace'),
    'parameters/adminSecretName': secretByName('adminSecretNamespace'),
    'parameters/userSecretName': when(
      (parameters) => parameters.userSecretNamespace != null,
      secretByName('userSecretNamespace'),
    ),
    'parameters/secretRef': secret,
    ...csiSecrets([
      'provisioner',
      'controller-publish',
      'controller-expand',
      'controller-modify',
      'node-stage',
      'node-publish',
      'node-expand',
    ]),
  }),
  // With no namespace it means that of each claim, so it must not gain one.
  ...rules('storage.k8s.io', 'StorageClass', {
    'parameters/userSecretName': when((parameters) => parameters.userSecretNamespace == null, secret),
  }),
  ...rules('storage.k8s.io', 'CSIStorageCapacity', { storageClassName: storageClass }),
  ...rules('storage.k8s.io', 'VolumeAttachment', {
    'spec/nodeName': node,
    'spec/source/persistentVolumeName': nameOf(core('PersistentVolume')),
    'spec/source/inlineVolumeSpec': VOLUME_SPEC,
  }),
  ...rules('snapshot.storage.k8s.io', 'VolumeSnapshot', {
    'spec/source/persistentVolumeClaimName': claim,
    'spec/source/volumeSnapshotContentName': nameOf({
      group: 'snapshot.storage.k8s.io',
      kind: 'VolumeSnapshotContent',
    }),
  }),
  ...rules('snapshot.storage.k8s.io', ['VolumeSnapshot', 'VolumeSnapshotContent'], {
    'spec/volumeSnapshotClassName': nameOf({ group: 'snapshot.storage.k8s.io', kind: 'VolumeSnapshotClass' }),
    'spec/volumeSnapshotRef': objectOf({ group: 'snapshot.storage.k8s.io', kind: 'VolumeSnapshot' }),
  }),
  ...rules('snapshot.storage.k8s.io', 'VolumeSnapshotClass', csiSecrets(['snapshotter', 'snapshotter-list'])),

  ...rules(RBAC, ['Role', 'ClusterRole'], { 'rules/resourceNames': resourceNames }),
  ...rules(RBAC, 'RoleBinding', { roleRef: typed({ group: RBAC, kind: 'Role' }), subjects }),
  ...rules(RBAC, 'ClusterRoleBinding', { roleRef: typed({ group: RBAC, kind: 'ClusterRole' }), subjects }),
  ...rules('flowcontrol.apiserver.k8s.io', 'FlowSchema', {
    'spec/priorityLevelConfiguration/name': nameOf({
      group: 'flowcontrol.apiserver.k8s.io',
      kind: 'PriorityLevelConfiguration',
    }),
    'spec/rules/subjects/serviceAccount': objectOf(SERVICE_ACCOUNT),
    'spec/rules/resourceRules/namespaces': namespaceName,
  }),

  ...rules('apiregistration.k8s.io', 'APIService', {
    'spec/service': objectOf(SERVICE, { matchesByName: true }),
  }),
  ...rules('apiextensions.k8s.io', 'CustomResourceDefinition', {
    'spec/conversion/webhook/clientConfig/service': webhookService,
    'spec/conversion/webhookClientConfig/service': webhookService,
  }),
  ...rules(ADMISSION, ['ValidatingWebhookConfiguration', 'MutatingWebhookConfiguration'], {
    'webhooks/clientConfig/service': webhookService,
  }),
  ...['ValidatingAdmissionPolicy', 'MutatingAdmissionPolicy'].flatMap((kind) => [
    ...rules(ADMISSION, kind, { 'spec/matchConstraints': MATCH_RESOURCES }),
    ...rules(ADMISSION, `${kind}Binding`, {
      'spec/policyName': nameOf({ group: ADMISSION, kind }),
      'spec/paramRef': policyParameter({ group: ADMISSION, kind }),
      'spec/matchResources': MATCH_RESOURCES,
    }),
  ]),
];
