import type { Resource } from '@krm-fleet/kubernetes';
import { child, valueAt, type Value } from '@krm-fleet/yaml';
import { hasCondition } from './readiness.ts';
import type { State } from './state.ts';

const at = (resource: Resource, path: string): Value | undefined => valueAt(resource, path.split('.'));
const status = (resource: Resource, key: string): Value | undefined => child(resource.status, key);
const always = (): boolean => true;

function hasAddress(resource: Resource): boolean {
  return child(at(resource, 'status.loadBalancer.ingress'), 0) !== undefined;
}

function allAre(resource: Resource, wanted: Value, ...keys: string[]): boolean {
  return keys.every((key) => status(resource, key) === wanted);
}

const replicas = (resource: Resource): Value => at(resource, 'spec.replicas') ?? 1;

const IS_HEALTHY: Record<string, (resource: Resource) => boolean> = {
  'v1 ConfigMap': always,
  'v1 Secret': always,
  'v1 Namespace': always,
  'v1 ServiceAccount': always,
  'v1 Service': (it) => at(it, 'spec.type') !== 'LoadBalancer' || hasAddress(it),
  'v1 PersistentVolumeClaim': (it) => status(it, 'phase') === 'Bound',
  'v1 Pod': (it) => status(it, 'phase') === 'Succeeded',
  'networking.k8s.io/v1 Ingress': hasAddress,
  'batch/v1 Job': (it) =>
    hasCondition(it, 'Complete') && !hasCondition(it, 'Failed') && !hasCondition(it, 'Suspended'),
  'batch/v1 CronJob': (it) =>
    at(it, 'spec.suspend') === true ||
    (status(it, 'lastScheduleTime') != null && child(status(it, 'active'), 0) !== undefined) ||
    timeOf(status(it, 'lastSuccessfulTime')) >= timeOf(status(it, 'lastScheduleTime')),
  'apps/v1 Deployment': (it) =>
    hasCondition(it, 'Available') && allAre(it, replicas(it), 'updatedReplicas', 'availableReplicas'),
  'apps/v1 StatefulSet': (it) =>
    allAre(it, replicas(it), 'readyReplicas', 'currentReplicas') &&
    allAre(it, status(it, 'updateRevision') ?? null, 'currentRevision'),
  'apps/v1 DaemonSet': (it) =>
    allAre(
      it,
      status(it, 'desiredNumberScheduled') ?? null,
      'numberReady',
      'updatedNumberScheduled',
      'numberAvailable',
    ),
  'apps/v1 ReplicaSet': (it) =>
    Number(status(it, 'observedGeneration') ?? 0) >= Number(at(it, 'metadata.generation') ?? 0) &&
    !hasCondition(it, 'ReplicaFailure') &&
    Number(status(it, 'availableReplicas') ?? 0) >= Number(replicas(it)),
  'autoscaling/v2 HorizontalPodAutoscaler': (it) =>
    ['ScalingActive', 'ScalingLimited'].some((type) => hasCondition(it, type)) &&
    !['FailedGetScale', 'FailedUpdateScale', 'FailedGetResourceMetric', 'InvalidSelector'].some((type) =>
      hasCondition(it, type),
    ),
};

/** Go takes nothing else, and of other texts each JavaScript engine makes something different. */
const RFC_3339 = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[-+]\d\d:\d\d)$/;

function timeOf(value: Value | undefined): number {
  return typeof value === 'string' && RFC_3339.test(value) ? Date.parse(value) : NaN;
}

/** function-auto-ready. */
export function autoReady({ desired, observed }: State): void {
  for (const [name, composed] of desired) {
    const resource = observed.get(name);
    if (!resource) continue;
    const isHealthy = IS_HEALTHY[`${resource.apiVersion} ${resource.kind}`];
    composed.isReady ||= hasCondition(resource, 'Ready') || (isHealthy?.(resource) ?? false);
  }
}
