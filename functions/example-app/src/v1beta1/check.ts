import type { Check, Refuse, Unchecked } from '@krm-fleet/sdk';
import { MAX_LABEL_LENGTH } from '../fields/names.ts';
import type { App, JobWorker } from './fields.ts';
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
      for (const [variable, source] of ownVariables(app, list, worker))
        if (worker.variables?.[variable] !== undefined)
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

/** The variables that this worker gets anyway, each with where its value is from. */
function ownVariables(
  app: Unchecked<App>,
  list: List,
  worker: Unchecked<Omit<JobWorker, 'replicas'>>,
): Map<string, string> {
  const sources = new Map([
    ['ENV', 'the field env'],
    ['KUBE_NAMESPACE', "the pod's namespace"],
  ]);
  if (list === 'webWorkers') sources.set('PORT', 'the field port');
  if (worker.queues && hasOwnCommand(worker)) sources.set('QUEUES', 'the field queues');
  if (app.datastores?.postgresInstance) sources.set('DATABASE_URL', 'datastores.postgresInstance');
  return sources;
}
