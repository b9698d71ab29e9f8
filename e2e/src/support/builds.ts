/// <reference types="jest" />
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { exec, folderWith, type Exit } from '@krm-fleet/testing';
import { KRM_FLEET } from './cli.ts';

type Env = NodeJS.ProcessEnv;

/** Like `folderWith`, and each script can be run. */
export function treeWith(files: Record<string, string>): string {
  const folder = folderWith(files);
  for (const [name, text] of Object.entries(files))
    if (text.startsWith('#!')) chmodSync(join(folder, name), 0o755);
  return folder;
}

export function build(cwd: string, args: readonly string[] = [], env: Env = {}): Exit {
  return exec(KRM_FLEET, ['build', ...args], { cwd, env: { ...process.env, ...env } });
}

export function kustomize(cwd: string, args: readonly string[] = [], env: Env = {}): Exit {
  return exec('kustomize', ['build', ...args], { cwd, env: { ...process.env, ...env } });
}

/** With no notice, both dialects have given kustomize's bytes. Returns them. */
export function expectSameBuild(cwd: string, args: readonly string[] = [], env: Env = {}): string {
  const [ours, theirs] = [build(cwd, args, env), kustomize(cwd, args, env)];
  expect(theirs).toMatchObject({ status: 0 });
  expect(ours).toEqual({ status: 0, stdout: theirs.stdout, stderr: '' });
  return ours.stdout;
}

/** Files under `/private/` need the login `me:hunter2`. */
const SERVER = `require('node:http').createServer(({ url, headers }, response) => {
  const path = process.argv[1] + url.split('?')[0];
  const isAllowed = !url.startsWith('/private/') || headers.authorization === 'Basic ' + btoa('me:hunter2');
  require('node:fs').readFile(path, (error, bytes) => response.writeHead(!isAllowed ? 401 : error ? 404 : 200).end(isAllowed ? bytes : ''));
}).listen(0, '127.0.0.1', function () { console.log(this.address().port); })`;

/** Serves a folder on loopback for the enclosing `describe`, from a process that a waiting test does not block. */
export function useFileServer(folder: string): { url: string } {
  const server = { url: '' };
  let stop: (() => void) | undefined;
  beforeAll(async () => {
    const child = spawn(process.execPath, ['-e', SERVER, folder]);
    stop = () => void child.kill();
    server.url = `http://127.0.0.1:${String(await once(child.stdout, 'data')).trim()}`;
  });
  afterAll(() => stop?.());
  return server;
}
