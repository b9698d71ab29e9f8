import { schema as s, type Check, type Refuse, type InferFields } from '@krm-fleet/runtime';
import { formatPath, type Path } from '@krm-fleet/yaml';
import { SIZES } from '../app.ts';
import { MAX_LABEL_LENGTH, dnsName, hostName, serviceName } from './names.ts';

const MAX_INT32 = 2 ** 31 - 1;
const NON_EMPTY_SET = { minItems: 1, uniqueItems: true };

const replicas = s.integer('How many pods to run.', { minimum: 0, maximum: MAX_INT32 });
const resources = s.withDefault(s.choice('The CPU and memory of each pod.', SIZES), 'small');
const queue = s.text('', { pattern: '^[^,]+$', hint: 'the name of one queue: not empty, and with no comma' });

const webWorker = s.object('', {
  name: serviceName('Names its Deployment, Service and Ingress.'),
  replicas: s.withDefault(replicas, 3),
  resources,
  domains: s.list('The hosts that it serves.', hostName(''), NON_EMPTY_SET),
});

const jobWorker = s.object('', {
  // The name is also the value of a label, which is why it must be short.
  name: dnsName('Names its Deployment.', MAX_LABEL_LENGTH),
  replicas: s.withDefault(replicas, 1),
  resources,
  queues: s.list('The queues that it works on.', queue, NON_EMPTY_SET),
});

const fields = {
  webWorkers: s.optional(s.list('Workers that answer HTTP requests.', webWorker)),
  jobWorkers: s.optional(s.list('Workers that run background jobs.', jobWorker)),
};

/** What a schema cannot say. Whatever broke the schema is undefined here, so all faults come in one run. */
const check: Check<InferFields<typeof fields>> = (lists, fault) => {
  if (Object.values(lists).every((workers) => workers?.length === 0))
    fault('needs at least one worker, under webWorkers or jobWorkers');

  const claimName = onlyOnce(fault, 'give each worker its own name');
  const claimDomain = onlyOnce(fault, 'only one worker can serve a domain');
  lists.webWorkers?.forEach((worker, index) => {
    claimName(worker?.name, ['webWorkers', index, 'name']);
    // A repeat within one worker is the schema's to report.
    for (const domain of new Set(worker?.domains)) claimDomain(domain, ['webWorkers', index, 'domains']);
  });
  lists.jobWorkers?.forEach((worker, index) => claimName(worker?.name, ['jobWorkers', index, 'name']));
};

/** Makes a function that reports each value that it has been given before. */
function onlyOnce(fault: Refuse, advice: string) {
  const firstPaths = new Map<string, Path>();
  return (value: string | undefined, path: Path): void => {
    if (value === undefined) return;
    const first = firstPaths.get(value);
    if (first) fault(`"${value}" is also in ${formatPath(first)}; ${advice}`, path);
    else firstPaths.set(value, path);
  };
}

export const workloads = s.object('What to run: webWorkers, jobWorkers or both.', fields, {
  minProperties: 1,
  check,
});
