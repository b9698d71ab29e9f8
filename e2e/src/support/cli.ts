import { readFileSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { exec, executable, type Exit } from '@krm-fleet/testing';

export const KRM_FLEET = executable('krm-fleet');

export const PREFIX = `apiVersion: fn.krm-fleet.dev/v1alpha1
kind: PrefixTransformer
metadata:
  name: eu
prefix: eu-
`;

export const APP = `apiVersion: platform.example.com/v1alpha1
kind: ExampleApp
metadata:
  name: shop
env: production
workloads:
  jobWorkers:
  - {name: mailer, queues: [mail]}
`;

export function configMap(name: string): string {
  return `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name} # kept\n`;
}

/** `words` are the arguments, split at spaces. */
export function fleet(cwd: string, words: string, input?: string): Exit {
  return exec(KRM_FLEET, words.split(' ').filter(Boolean), { cwd, input });
}

/** Runs a bash script in which `$0` is the command. */
export function inShell(cwd: string, script: string): Exit {
  return exec('bash', ['-c', script, KRM_FLEET], { cwd });
}

/** The text of every file under a folder. */
export function filesIn(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, 'utf8')]));
}
