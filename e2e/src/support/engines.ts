/// <reference types="jest" />
import type { SpawnSyncOptions } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY, describeWith, exec, executable, type Exit } from '@krm-fleet/testing';

export const STATIC_FUNCTIONS = readdirSync(join(REPOSITORY, 'functions')).filter(
  (name) => name !== 'pipeline' && name !== 'validate',
);

/** The path of an executable that `pnpm build --static` wrote. */
export function staticExecutable(name: string): string {
  return join(REPOSITORY, 'dist/static', name);
}

/** `describe`, skipped where the build had no toolchain. */
export function describeStatic(title: string, body: () => void): void {
  describeWith([staticExecutable('set-labels')], title, body);
}

/** What `run` gives for a function's executable, which must be the same on both engines. */
export function withBothEngines<T>(name: string, run: (path: string) => T): T {
  const onQuickJs = run(staticExecutable(name));
  expect(onQuickJs).toEqual(run(executable(name)));
  return onQuickJs;
}

export function execBoth(name: string, args: readonly string[], options?: SpawnSyncOptions): Exit {
  return withBothEngines(name, (path) => exec(path, args, options));
}
