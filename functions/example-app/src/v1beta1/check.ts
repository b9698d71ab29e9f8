import type { Check, Refuse, Unchecked } from '@krm-fleet/sdk';
import { MAX_LABEL_LENGTH } from '../fields/names.ts';
import type { App, JobWorker, WebWorker } from './fields.ts';
import { hasOwnCommand, resourceName } from './pods.ts';

/** Kubernetes adds 11 characters to name each of a CronJob's Jobs. */
const NAME_LIMITS = { webWorkers: MAX_LABEL_LENGTH, jobWorkers: MAX_LABEL_LENGTH, cronJobs: 52 };
type List = keyof typeof NAME_LIMITS;

/** The rules that need both the app and a worker. */
export const check: Check<App> = (app, fault) => {
  const name = app.metadata?.name ?? '';
  if (name.includes('.'))
    fault('must have no dot, since it starts the names of Services and pods', ['metadata', 'name']);
  if (/^\d/.test(name) && app.workloads?.webWorkers?.length)
    fault("must start with a letter, since it starts the name of each web worker's Service", [
      'metadata',
      'name',
    ]);

  for (const list of Object.keys(NAME_LIMITS) as List[]) {
    app.workloads?.[list]?.forEach((worker = {}, index) => {
      const inWorker: Refuse = (message, path = []) => fault(message, ['workloads', list, index, ...path]);
      if (worker.name) checkLength(resourceName(name, worker.name), NAME_LIMITS[list], inWorker);
      for (const [variable, source, value] of ownVariables(app, list, worker))
        if (![undefined, value].includes(worker.variables?.[variable]))
          inWorker(`is already set from ${source}; remove it, or use a container patch`, [
            'variables',
            variable,
          ]);
    });
  }
};

function checkLength(name: string, limit: number, fault: Refuse): void {
  if (name.length <= limit) return;
  const advice = `shorten this name or the app's by ${name.length - limit}`;
  fault(`gives the name "${name}", which may have at most ${limit} characters; ${advice}`, ['name']);
}

type OwnVariable = [name: string, source: string, value?: string | undefined];

/** The variables that this worker gets anyway. To repeat one with the same value does no harm. */
function ownVariables(
  app: Unchecked<App>,
  list: List,
  worker: Unchecked<Omit<JobWorker, 'replicas'> & Pick<WebWorker, 'port'>>,
): OwnVariable[] {
  const own: OwnVariable[] = [
    ['ENV', 'the field env', app.env],
    ['KUBE_NAMESPACE', "the pod's namespace"],
  ];
  if (list === 'webWorkers') own.push(['PORT', 'the field port', worker.port?.toString()]);
  if (worker.queues && hasOwnCommand(worker)) own.push(['QUEUES', 'the field queues', worker.queues.join()]);
  if (app.datastores?.postgresInstance) own.push(['DATABASE_URL', 'datastores.postgresInstance']);
  return own;
}
