/// <reference types="jest" />
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { REPOSITORY, output } from './processes.ts';

/** An absolute path only has to exist. */
export function isOnPath(program: string): boolean {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(resolve(folder, program)));
}

/** `describe`, skipped with the reason if a program is missing. With KRM_FLEET_NO_SKIP set, it fails instead. */
export function describeWith(programs: readonly string[], title: string, body: () => void): void {
  const missing = programs.filter((program) => !isOnPath(program));
  if (missing.length === 0) return describe(title, body);
  const reason = `${missing.join(', ')} not on PATH`;
  if (process.env.KRM_FLEET_NO_SKIP) return test(title, () => expect(reason).toBe('every program on PATH'));
  process.stderr.write(`skipped "${title}": ${reason}\n`);
  test.skip(`${title} (${reason})`, () => expect(missing).toEqual([]));
}

export const API_SERVER_PROGRAMS = ['etcd', 'kube-apiserver', 'kubectl'];

/** Keeps a real API server on loopback for the enclosing `describe`. Read `kubeconfig` inside a test. */
export function useApiServer(): { kubeconfig: string } {
  const script = join(REPOSITORY, 'scripts/apiserver.sh');
  const server = { kubeconfig: '' };
  beforeAll(() => {
    server.kubeconfig = output(script, ['start']).trim();
  });
  afterAll(() => {
    if (server.kubeconfig) output(script, ['stop', server.kubeconfig]);
  });
  return server;
}
