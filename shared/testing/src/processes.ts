/// <reference types="jest" />
import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const REPOSITORY = resolve(__dirname, '../../..');

/** The path of an executable that `pnpm build` wrote. */
export function executable(name: string): string {
  return join(REPOSITORY, 'dist/bin', name);
}

export interface Exit {
  status: number | null;
  stdout: string;
  stderr: string;
}

export function exec(command: string, args: readonly string[], options: SpawnSyncOptions = {}): Exit {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    maxBuffer: 2 ** 30,
    env: process.env,
    ...options,
    encoding: 'utf8',
  });
  // A program may refuse its input before it has read all of it.
  if (error && (error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  return { status, stdout, stderr };
}

/** The standard output of a command that must succeed. */
export function output(command: string, args: readonly string[], options: SpawnSyncOptions = {}): string {
  const { status, stdout, stderr } = exec(command, args, options);
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} ended with ${status}:\n${stderr}`);
  return stdout;
}

const folders: string[] = [];
if (typeof afterAll === 'function')
  afterAll(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A new folder with these files in it. It is removed when the test file ends. */
export function folderWith(files: Record<string, string | Buffer> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'krm-fleet-'));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
