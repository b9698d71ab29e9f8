import { schema as s, type GeneratorVersion } from '@krm-fleet/sdk';
import { appFields, type App } from './fields/app.ts';
import { MAX_LABEL_LENGTH, dnsName, serviceName } from './fields/names.ts';
import { WEB_REPLICAS, checkWorkloads, domains, queues, replicas, resources } from './fields/workers.ts';
import { jobContainer, webContainer } from './resources/containers.ts';
import { postgresResources } from './resources/postgres.ts';
import { deployment, ingress, service, type Identity } from './resources/workloads.ts';

const webWorker = s.object('', {
  name: serviceName('Names its Deployment, Service and Ingress.'),
  replicas: s.withDefault(replicas, WEB_REPLICAS),
  resources,
  domains,
});

const jobWorker = s.object('', {
  // The name is also the value of a label, which is why it must be short.
  name: dnsName('Names its Deployment.', MAX_LABEL_LENGTH),
  replicas: s.withDefault(replicas, 1),
  resources,
  queues,
});

const workloads = s.object(
  'What to run: webWorkers, jobWorkers or both.',
  {
    webWorkers: s.optional(s.list('Workers that answer HTTP requests.', webWorker)),
    jobWorkers: s.optional(s.list('Workers that run background jobs.', jobWorker)),
  },
  { minProperties: 1, check: checkWorkloads },
);

const fields = { ...appFields, workloads };

export const v1alpha1: GeneratorVersion<typeof fields> = {
  description: 'An app made of web workers and job workers that share one image.',
  fields,
  generate: (app) => [
    ...(app.workloads.webWorkers ?? []).flatMap((worker) => {
      const identity = identityOf(app, worker.name, 'web');
      return [
        deployment(identity, worker.replicas, { containers: [webContainer(app, worker.resources)] }),
        service(identity),
        ingress(identity, worker.domains),
      ];
    }),
    ...(app.workloads.jobWorkers ?? []).map((worker) =>
      deployment(identityOf(app, worker.name, 'jobs'), worker.replicas, {
        automountServiceAccountToken: false,
        containers: [jobContainer(app, worker.resources, worker.queues)],
      }),
    ),
    ...postgresResources(app),
  ],
};

function identityOf({ metadata: { namespace }, env }: App, name: string, type: 'web' | 'jobs'): Identity {
  const labels = { name, type, env };
  return { metadata: { name, namespace, labels }, selector: labels };
}
