import type { KubernetesObject, V1Container } from '@kubernetes/client-node';
import type { App, JobWorker } from '../app.ts';
import { postgresEnv } from './postgres.ts';
import { KUBE_NAMESPACE, REQUIREMENTS, deployment, metadataOf } from './worker.ts';

const WORKERS_PER_QUEUE = 2;

export function jobWorkerResources(app: App, worker: JobWorker): KubernetesObject[] {
  return [
    deployment(metadataOf(app, worker, 'jobs'), worker.replicas, {
      automountServiceAccountToken: false,
      containers: [container(app, worker)],
    }),
  ];
}

function container(app: App, { queues, resources }: JobWorker): V1Container {
  return {
    name: 'app',
    image: app.image,
    args: [
      'job-worker',
      '--queues',
      queues.join(','),
      '--workers',
      String(queues.length * WORKERS_PER_QUEUE),
    ],
    env: [KUBE_NAMESPACE, { name: 'ENV', value: app.env }, ...postgresEnv(app)],
    resources: REQUIREMENTS[resources],
    readinessProbe: { exec: { command: ['bin/job-worker-readiness-probe'] } },
  };
}
