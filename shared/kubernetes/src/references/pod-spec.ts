import { CONTAINER_LISTS } from '../workloads.ts';
import { address } from './addresses.ts';
import { nameOf, namespaceName, typed, typedAcrossNamespaces } from './readers.ts';
import { CONFIG_MAP, SECRET, SERVICE, SERVICE_ACCOUNT, core, under, type Paths } from './reference.ts';

export const configMap = nameOf(CONFIG_MAP);
export const secret = nameOf(SECRET);
export const service = nameOf(SERVICE);
export const serviceAccount = nameOf(SERVICE_ACCOUNT);
export const storageClass = nameOf({ group: 'storage.k8s.io', kind: 'StorageClass' });
export const attributesClass = nameOf({ group: 'storage.k8s.io', kind: 'VolumeAttributesClass' });
export const priorityClass = nameOf({ group: 'scheduling.k8s.io', kind: 'PriorityClass' });
export const claim = nameOf(core('PersistentVolumeClaim'));
export const node = nameOf(core('Node'), { optional: true });

/** The volume plugins that take a `secretRef`, in pods and in PersistentVolumes. */
export const VOLUMES_WITH_SECRET = ['cephfs', 'cinder', 'flexVolume', 'iscsi', 'rbd', 'scaleIO', 'storageos'];

export const AFFINITY_TERMS = ['podAffinity', 'podAntiAffinity'].flatMap((type) => [
  `affinity/${type}/requiredDuringSchedulingIgnoredDuringExecution`,
  `affinity/${type}/preferredDuringSchedulingIgnoredDuringExecution/podAffinityTerm`,
]);

export const CLAIM_SPEC: Paths = {
  volumeName: nameOf(core('PersistentVolume')),
  storageClassName: storageClass,
  volumeAttributesClassName: attributesClass,
  dataSource: typed({ group: '' }),
  dataSourceRef: typedAcrossNamespaces({ group: '' }),
};

export const CONTAINER: Paths = {
  'env/valueFrom/configMapKeyRef/name': configMap,
  'env/valueFrom/secretKeyRef/name': secret,
  'envFrom/configMapRef/name': configMap,
  'envFrom/secretRef/name': secret,
  '{env/value,command,args}': address,
  '{livenessProbe,readinessProbe,startupProbe,lifecycle/postStart,lifecycle/preStop}/exec/command': address,
};

export const POD_SPEC: Paths = {
  ...under(CONTAINER_LISTS, CONTAINER),
  volumes: {
    'configMap/name': configMap,
    'secret/secretName': secret,
    'persistentVolumeClaim/claimName': claim,
    'projected/sources/configMap/name': configMap,
    'projected/sources/secret/name': secret,
    'projected/sources/clusterTrustBundle/name': nameOf({
      group: 'certificates.k8s.io',
      kind: 'ClusterTrustBundle',
    }),
    'azureFile/secretName': secret,
    'csi/nodePublishSecretRef/name': secret,
    'glusterfs/endpoints': nameOf(core('Endpoints')),
    ...under(VOLUMES_WITH_SECRET, { 'secretRef/name': secret }),
    'ephemeral/volumeClaimTemplate/spec': CLAIM_SPEC,
  },
  ...under(AFFINITY_TERMS, { namespaces: namespaceName }),
  'imagePullSecrets/name': secret,
  serviceAccountName: serviceAccount,
  serviceAccount,
  priorityClassName: priorityClass,
  runtimeClassName: nameOf({ group: 'node.k8s.io', kind: 'RuntimeClass' }),
  nodeName: node,
  subdomain: nameOf(SERVICE, { optional: true }),
  'resourceClaims/resourceClaimName': nameOf({ group: 'resource.k8s.io', kind: 'ResourceClaim' }),
  'resourceClaims/resourceClaimTemplateName': nameOf({
    group: 'resource.k8s.io',
    kind: 'ResourceClaimTemplate',
  }),
};
