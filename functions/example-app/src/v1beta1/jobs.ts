import type { V1CronJob, V1Deployment } from '@kubernetes/client-node';
import { jobContainer } from '../resources/containers.ts';
import { deployment } from '../resources/workloads.ts';
import type { App, CronJob, JobWorker } from './fields.ts';
import { hasOwnCommand, identityOf, podOf } from './pods.ts';

export function jobWorkerDeployment(app: App, worker: JobWorker): V1Deployment {
  const { queues, resources, replicas } = worker;
  const isUsual = !hasOwnCommand(worker);
  const container = jobContainer(app, resources, isUsual ? queues : undefined);
  if (queues && !isUsual) container.env?.push({ name: 'QUEUES', value: queues.join(',') });
  const pod = { automountServiceAccountToken: false, ...podOf(worker, container) };
  return deployment(identityOf(app, worker, 'jobs'), replicas, pod);
}

export function cronJob(app: App, worker: CronJob): V1CronJob {
  const { metadata } = identityOf(app, worker, 'cron');
  const labelled = { metadata: { labels: metadata.labels } };
  const pod = {
    restartPolicy: 'Never',
    automountServiceAccountToken: false,
    ...podOf(worker, jobContainer(app, worker.resources)),
  };
  return {
    apiVersion: 'batch/v1',
    kind: 'CronJob',
    metadata,
    spec: {
      schedule: worker.schedule,
      concurrencyPolicy: 'Forbid',
      jobTemplate: { ...labelled, spec: { template: { ...labelled, spec: pod } } },
    },
  };
}
