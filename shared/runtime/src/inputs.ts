import { join } from 'pathe';
import type { Job } from './define.ts';
import { Files } from './files.ts';
import { Manifest } from './manifest.ts';
import type { Session } from './session.ts';

export interface InputFile {
  name: string;
  path: string;
}

/** The files that a job's config lists as its input. Those out of bounds are reported. */
export function listedInputs(session: Session, job: Job, folder: string): InputFile[] {
  session.wasGivenInput = false;
  const files = new Files(folder, session);
  return (job.inputs ?? []).flatMap((name) => {
    const path = session.reporter.attempt(() => files.pathOf(name), job.config);
    return path === undefined ? [] : [{ name: join(folder, name), path }];
  });
}

/** Says that a config's own list of files was passed over, since no field is ignored in silence. */
export function noteUnreadInputs(session: Session, job: Job): void {
  if (!job.inputs?.length) return;
  session.reporter.report.info('not read, because other input was given', job.config, ['resources']);
}

/** Under a host that sent no items, the config's own files join the output as new resources. */
export function addInputs(session: Session, job: Job, folder: string): void {
  if (session.resources.size > 0) return noteUnreadInputs(session, job);
  for (const { name, path } of listedInputs(session, job, folder)) {
    session.reporter.attempt(() => {
      const manifest = new Manifest(name, session.host.readText(path, name).text, { budget: session.budget });
      session.load(manifest);
      for (const resource of manifest.resources.keys()) session.resources.itemOf(resource).isNew = true;
    });
  }
}
