import { schema as s, type CustomResource, type Infer, type InferFields } from '@krm-fleet/sdk';
import { appFields } from '../fields/app.ts';
import { dnsLabel, dnsName } from '../fields/names.ts';
import {
  REPLICA_RANGE,
  WEB_REPLICAS,
  checkWorkloads,
  domains,
  queues,
  replicas,
  resources,
} from '../fields/workers.ts';
import { WEB_DEFAULTS } from '../resources/containers.ts';

const variables = s.map('Environment variables, by name.', s.text(''), {
  check(map, fault) {
    for (const name of Object.keys(map))
      if (!/^[-.A-Za-z_][-.\w]*$/.test(name))
        fault('must be named with letters, digits, "_", "-" and ".", and not start with a digit', [name]);
  },
});

const workerFields = {
  name: dnsLabel("Names its resources, after the app's name and a dash."),
  resources,
  command: s.optional(s.list("Replaces the image's entry point.", s.text(''), { minItems: 1 })),
  args: s.optional(s.list('The arguments of its container.', s.text(''))),
  variables: s.optional(variables),
  secrets: s.optional(
    s.list('Secrets whose keys become environment variables.', dnsName(''), { uniqueItems: true }),
  ),
};

const podCount = (description: string) => s.integer(description, { ...REPLICA_RANGE, minimum: 1 });

const autoscaling = s.object(
  'Lets CPU use decide how many pods to run.',
  { min: s.withDefault(podCount('The fewest pods.'), 1), max: podCount('The most pods.') },
  {
    check({ min = 0, max = Infinity }, fault) {
      if (min > max) fault(`must not be above max, which is ${max}`, ['min']);
    },
  },
);

const tls = s.oneOf(
  'Serves HTTPS with the certificate in this Secret, or for true, in <app>-<worker>-tls.',
  s.boolean(''),
  dnsName(''),
  s.object('', { secretName: s.optional(dnsName('The Secret with the certificate.')) }),
);

const healthCheck = s.string('The path that answers once a pod is ready.', {
  pattern: '^/\\S*$',
  hint: 'a path that starts with "/" and has no spaces, such as /healthz',
});

const webWorker = s.object(
  '',
  {
    ...workerFields,
    domains,
    replicas: s.optional(s.integer(`How many pods to run; by default ${WEB_REPLICAS}.`, REPLICA_RANGE)),
    autoscaling: s.optional(autoscaling),
    port: s.withDefault(s.integer('Where it listens.', { minimum: 1, maximum: 65535 }), WEB_DEFAULTS.port),
    healthCheck: s.withDefault(healthCheck, WEB_DEFAULTS.healthCheck),
    tls: s.optional(tls),
  },
  {
    check(worker, fault) {
      if (worker.replicas !== undefined && worker.autoscaling)
        fault('cannot go with autoscaling, which sets the number of pods; remove one of them', ['replicas']);
    },
  },
);

const jobWorker = s.object(
  '',
  { ...workerFields, replicas: s.withDefault(replicas, 1), queues: s.optional(queues) },
  {
    check(worker, fault) {
      // A field that broke the schema is still there, as undefined.
      if (!['queues', 'command', 'args'].some((field) => field in worker))
        fault('is required, unless the worker has a command or args of its own', ['queues']);
    },
  },
);

const cronJob = s.object('', {
  ...workerFields,
  schedule: s.cronSchedule('When it runs, such as "0 3 * * *".'),
  replicas: s.refused('a cron job runs one pod at a time; remove this'),
});

const workloads = s.object(
  'What to run: any of webWorkers, jobWorkers and cronJobs.',
  {
    webWorkers: s.optional(s.list('Workers that answer HTTP requests.', webWorker)),
    jobWorkers: s.optional(s.list('Workers that run background jobs.', jobWorker)),
    cronJobs: s.optional(s.list('Workers that run on a schedule.', cronJob)),
  },
  { minProperties: 1, check: checkWorkloads },
);

export const fields = { ...appFields, workloads };

export type App = CustomResource<typeof fields>;
export type Worker = InferFields<typeof workerFields>;
export type WebWorker = Infer<typeof webWorker>;
export type JobWorker = Infer<typeof jobWorker>;
export type CronJob = Infer<typeof cronJob>;
