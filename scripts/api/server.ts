import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

const SCRIPT = join(__dirname, '../apiserver.sh');

/** Reads one path of the API as JSON. */
export type Get = (path: string) => unknown;

/** Runs `work` against a throw-away API server on loopback. */
export function withApiServer<T>(flags: string[], work: (get: Get) => T): T {
  const kubeconfig = execFileSync(SCRIPT, ['start', ...flags], { encoding: 'utf8' }).trim();
  try {
    return work((path) => {
      const options = { encoding: 'utf8', maxBuffer: 1 << 28 } as const;
      return JSON.parse(execFileSync('kubectl', ['--kubeconfig', kubeconfig, 'get', '--raw', path], options));
    });
  } finally {
    execFileSync(SCRIPT, ['stop', kubeconfig]);
  }
}

/** Flags that make the server serve alpha and beta kinds too. */
export const EVERY_API = ['--runtime-config=api/all=true', '--feature-gates=AllAlpha=true,AllBeta=true'];
