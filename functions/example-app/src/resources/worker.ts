import type {
  V1Deployment,
  V1EnvVar,
  V1ObjectMeta,
  V1PodSpec,
  V1ResourceRequirements,
} from '@kubernetes/client-node';
import type { App, Size, Worker } from '../app.ts';

export const REQUIREMENTS: Record<Size, V1ResourceRequirements> = {
  small: { requests: { cpu: '100m', memory: '128Mi' }, limits: { cpu: '500m', memory: '512Mi' } },
  medium: { requests: { cpu: '1', memory: '1Gi' }, limits: { cpu: '2', memory: '2Gi' } },
  large: { requests: { cpu: '8', memory: '8Gi' }, limits: { cpu: '8', memory: '8Gi' } },
};

export const KUBE_NAMESPACE: V1EnvVar = {
  name: 'KUBE_NAMESPACE',
  valueFrom: { fieldRef: { fieldPath: 'metadata.namespace' } },
};

/** For each resource of a worker. The labels also select its pods. */
export function metadataOf({ namespace, env }: App, { name }: Worker, type: 'web' | 'jobs'): V1ObjectMeta {
  return { name, namespace, labels: { name, type, env } };
}

export function deployment(metadata: V1ObjectMeta, replicas: number, pod: V1PodSpec): V1Deployment {
  const { labels } = metadata;
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata,
    spec: { replicas, selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pod } },
  };
}
