// How the platform's images are run.
import type { V1Container, V1EnvVar, V1ResourceRequirements } from '@kubernetes/client-node';
import { REGISTRY, type App } from '../fields/app.ts';
import type { Size } from '../fields/workers.ts';
import { postgresEnv } from './postgres.ts';

export const CONTAINER_NAME = 'app';
export const PORT_NAME = 'http';
export const WEB_DEFAULTS = { port: 8080, healthCheck: '/ping' };
const WORKERS_PER_QUEUE = 2;

const REQUIREMENTS: Record<Size, V1ResourceRequirements> = {
  small: { requests: { cpu: '100m', memory: '128Mi' }, limits: { cpu: '500m', memory: '512Mi' } },
  medium: { requests: { cpu: '1', memory: '1Gi' }, limits: { cpu: '2', memory: '2Gi' } },
  large: { requests: { cpu: '8', memory: '8Gi' }, limits: { cpu: '8', memory: '8Gi' } },
};

const KUBE_NAMESPACE: V1EnvVar = {
  name: 'KUBE_NAMESPACE',
  valueFrom: { fieldRef: { fieldPath: 'metadata.namespace' } },
};

const imageOf = ({ appImage, metadata }: App): string => appImage ?? `${REGISTRY}/${metadata.name}`;

export function webContainer(app: App, size: Size, { port, healthCheck } = WEB_DEFAULTS): V1Container {
  return {
    name: CONTAINER_NAME,
    image: imageOf(app),
    args: ['web'],
    ports: [{ name: PORT_NAME, containerPort: port }],
    env: [
      { name: 'ENV', value: app.env },
      { name: 'PORT', value: String(port) },
      KUBE_NAMESPACE,
      ...postgresEnv(app),
    ],
    resources: REQUIREMENTS[size],
    readinessProbe: {
      httpGet: { path: healthCheck, port, httpHeaders: [{ name: 'X-Forwarded-Proto', value: 'https' }] },
      initialDelaySeconds: 20,
      timeoutSeconds: 3,
    },
  };
}

/** With `queues`, it runs the image's own job worker on them. */
export function jobContainer(app: App, size: Size, queues?: string[]): V1Container {
  return {
    name: CONTAINER_NAME,
    image: imageOf(app),
    args: queues && [
      'job-worker',
      '--queues',
      queues.join(','),
      '--workers',
      String(queues.length * WORKERS_PER_QUEUE),
    ],
    env: [KUBE_NAMESPACE, { name: 'ENV', value: app.env }, ...postgresEnv(app)],
    resources: REQUIREMENTS[size],
    readinessProbe: queues && { exec: { command: ['bin/job-worker-readiness-probe'] } },
  };
}
