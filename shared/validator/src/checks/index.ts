import type { Cursor } from '../cursor.ts';
import { checkIpAddress, checkServiceCidr } from './addresses.ts';
import { checkAdmissionBinding, checkAdmissionPolicy, checkWebhooks } from './admission.ts';
import { checkAutoscaler } from './autoscalers.ts';
import type { Check } from './basics.ts';
import { checkPersistentVolumeClaim } from './claims.ts';
import {
  checkApiService,
  checkLease,
  checkNamespace,
  checkPriorityClass,
  checkRuntimeClass,
  checkSigningRequest,
} from './cluster.ts';
import {
  checkControllerRevision,
  checkDaemonSet,
  checkDeployment,
  checkReplicaSet,
  checkReplicationController,
  checkStatefulSet,
} from './controllers.ts';
import { checkCrd } from './crd/crd.ts';
import { checkConfigMap, checkSecret } from './data.ts';
import { checkClaim, checkClaimTemplate, checkDeviceClass } from './devices/claims.ts';
import { checkResourceSlice } from './devices/slices.ts';
import { checkEndpointSlice, checkEndpoints } from './endpoints.ts';
import { checkEvent } from './events.ts';
import { checkFlowSchema, checkPriorityLevel } from './flow-control.ts';
import { checkIngress, checkIngressClass } from './ingresses.ts';
import { checkCronJob, checkJob } from './jobs.ts';
import { checkCsiNode, checkNode } from './nodes.ts';
import { checkPod, checkPodTemplate } from './pod/pod.ts';
import { checkDisruptionBudget, checkNetworkPolicy } from './policies.ts';
import { checkLimitRange, checkResourceQuota } from './quotas.ts';
import { checkBinding, checkRole } from './rbac.ts';
import { checkService } from './services.ts';
import {
  checkAttributesClass,
  checkCsiDriver,
  checkPersistentVolume,
  checkStorageCapacity,
  checkStorageClass,
  checkVolumeAttachment,
} from './storage.ts';

export interface KindRules {
  check?: Check;
  /** Its finalizers need no domain. */
  anyFinalizer?: boolean;
}

/** The server's hand-written checks. */
const RULES: Record<string, KindRules> = {
  APIService: { check: checkApiService, anyFinalizer: true },
  CSIDriver: { check: checkCsiDriver },
  CSINode: { check: checkCsiNode },
  CSIStorageCapacity: { check: checkStorageCapacity },
  CertificateSigningRequest: { check: checkSigningRequest },
  ClusterRole: { check: checkRole },
  ClusterRoleBinding: { check: checkBinding },
  ConfigMap: { check: checkConfigMap },
  ControllerRevision: { check: checkControllerRevision },
  CronJob: { check: checkCronJob },
  CustomResourceDefinition: { check: checkCrd, anyFinalizer: true },
  DaemonSet: { check: checkDaemonSet },
  Deployment: { check: checkDeployment },
  DeviceClass: { check: checkDeviceClass },
  EndpointSlice: { check: checkEndpointSlice },
  Endpoints: { check: checkEndpoints },
  Event: { check: checkEvent, anyFinalizer: true },
  FlowSchema: { check: checkFlowSchema },
  HorizontalPodAutoscaler: { check: checkAutoscaler },
  IPAddress: { check: checkIpAddress },
  Ingress: { check: checkIngress },
  IngressClass: { check: checkIngressClass },
  Job: { check: checkJob },
  Lease: { check: checkLease, anyFinalizer: true },
  LimitRange: { check: checkLimitRange },
  MutatingWebhookConfiguration: { check: checkWebhooks, anyFinalizer: true },
  Namespace: { check: checkNamespace },
  NetworkPolicy: { check: checkNetworkPolicy },
  Node: { check: checkNode },
  PersistentVolume: { check: checkPersistentVolume },
  PersistentVolumeClaim: { check: checkPersistentVolumeClaim },
  Pod: { check: checkPod },
  PodDisruptionBudget: { check: checkDisruptionBudget, anyFinalizer: true },
  PodTemplate: { check: (root: Cursor) => checkPodTemplate(root.at('template')) },
  PriorityClass: { check: checkPriorityClass },
  PriorityLevelConfiguration: { check: checkPriorityLevel },
  ReplicaSet: { check: checkReplicaSet },
  ReplicationController: { check: checkReplicationController },
  ResourceClaim: { check: checkClaim },
  ResourceClaimTemplate: { check: checkClaimTemplate },
  ResourceQuota: { check: checkResourceQuota },
  ResourceSlice: { check: checkResourceSlice },
  Role: { check: checkRole },
  RoleBinding: { check: checkBinding },
  RuntimeClass: { check: checkRuntimeClass, anyFinalizer: true },
  Secret: { check: checkSecret },
  Service: { check: checkService },
  ServiceCIDR: { check: checkServiceCidr },
  StatefulSet: { check: checkStatefulSet },
  StorageClass: { check: checkStorageClass },
  ValidatingAdmissionPolicy: { check: checkAdmissionPolicy, anyFinalizer: true },
  ValidatingAdmissionPolicyBinding: { check: checkAdmissionBinding, anyFinalizer: true },
  ValidatingWebhookConfiguration: { check: checkWebhooks, anyFinalizer: true },
  VolumeAttachment: { check: checkVolumeAttachment },
  VolumeAttributesClass: { check: checkAttributesClass },
};

/** Undefined for a question to the server, such as a TokenReview, which is never stored and has no name. */
export function rulesFor(kind: string): KindRules | undefined {
  return kind.endsWith('Review') ? undefined : (RULES[kind] ?? {});
}
