import type { GeneratorVersion } from '@krm-fleet/sdk';
import { postgresResources } from '../resources/postgres.ts';
import { check } from './check.ts';
import { fields } from './fields.ts';
import { cronJob, jobWorkerDeployment } from './jobs.ts';
import { webWorkerResources } from './web-worker.ts';

export const v1beta1: GeneratorVersion<typeof fields> = {
  description: 'An app made of web workers, job workers and cron jobs that share one image.',
  fields,
  check,
  // Each is answered with a Secret of one name, so a second would give an app the other's database.
  onePerNamespace: ['PostgresSecretRequest'],
  generate(app) {
    const { webWorkers = [], jobWorkers = [], cronJobs = [] } = app.workloads;
    return [
      ...webWorkers.flatMap((worker) => webWorkerResources(app, worker)),
      ...jobWorkers.map((worker) => jobWorkerDeployment(app, worker)),
      ...cronJobs.map((worker) => cronJob(app, worker)),
      ...postgresResources(app),
    ];
  },
};
