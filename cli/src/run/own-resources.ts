import { dirname, resolve } from 'node:path';
import { nodeHost } from '@krm-fleet/host-node';
import { isKustomization } from '@krm-fleet/kubernetes';
import type { Job, Session } from '@krm-fleet/runtime';
import type { FoundFile } from '../files/find.ts';
import type { Options } from './options.ts';

/** A kustomization is applied again at each build, so its result does not belong in the files that it lists. */
export function refuseOwnResources(
  { reporter }: Session,
  jobs: readonly Job[],
  files: readonly FoundFile[],
  { config: configPath, write, check, diff }: Options,
): void {
  if (!write && !check && !diff) return;
  const names = new Map(files.map(({ path, name }) => [path, name]));
  for (const { config, inputs = [] } of jobs.filter((job) => isKustomization(job.config))) {
    const listed = inputs.map((input) =>
      names.get(nodeHost.realpath(resolve(dirname(configPath), input)) ?? ''),
    );
    const index = listed.findIndex((name) => name !== undefined);
    if (index < 0) continue;
    const advice = write
      ? 'leave out --write to print it'
      : check
        ? '--check has nothing to compare; leave it out to print the result'
        : 'read this diff, but do not apply it';
    reporter.report[write || check ? 'error' : 'warning'](
      `the result cannot go into ${listed[index]}, since each build would apply this kustomization to it again; ${advice}`,
      config,
      ['resources', index],
      { code: 'own-resources' },
    );
  }
}
