import type { Resource } from '@krm-fleet/kubernetes';
import { clone } from '@krm-fleet/yaml';
import type { KubernetesObject } from '@kubernetes/client-node';
import type { App } from '../app.ts';
import { jobWorkerResources } from './job-worker.ts';
import { postgresResources } from './postgres.ts';
import { webWorkerResources } from './web-worker.ts';

/** The resources of an app, before its overrides. */
export function resourcesOf(app: App): Resource[] {
  const objects: KubernetesObject[] = [
    ...app.webWorkers.flatMap((worker) => webWorkerResources(app, worker)),
    ...app.jobWorkers.flatMap((worker) => jobWorkerResources(app, worker)),
    ...postgresResources(app),
  ];
  // The copies are plain data: they share no parts, and have no undefined fields.
  return objects.map((object) => clone(object) as Resource);
}
