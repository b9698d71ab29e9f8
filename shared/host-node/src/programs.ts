import type * as ChildProcess from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import type * as Os from 'node:os';
import { join } from 'node:path';
import { InputError } from '@krm-fleet/kubernetes';
import { MAX_INPUT_BYTES, errorCode, reasonOf, type Programs } from '@krm-fleet/runtime';

const DOWNLOAD_SECONDS = 120;

/** `fetch` cannot be waited for, so it gets a process of its own. The URL comes on standard input, out of `ps`. */
const DOWNLOAD = `(async () => {
  const { readFileSync, createWriteStream } = require('node:fs');
  const url = new URL(readFileSync(0, 'utf8'));
  const login = Buffer.from(decodeURIComponent(url.username + ':' + url.password));
  const headers = login.length > 1 ? { authorization: 'Basic ' + login.toString('base64') } : {};
  url.username = url.password = '';
  const { ok, status, statusText, body } = await fetch(url, { headers });
  if (!ok) throw new Error('the server answers ' + status + ' ' + statusText);
  let size = 0;
  await require('node:stream/promises').pipeline(async function* () {
    for await (const chunk of body ?? []) {
      if ((size += chunk.length) > ${MAX_INPUT_BYTES}) throw new Error('it is past the limit of ${MAX_INPUT_BYTES / 2 ** 20} MiB');
      yield chunk;
    }
  }, createWriteStream(process.argv[1]));
})().catch(({ cause, message }) => { console.error(cause?.message || cause?.code || message); process.exit(1); })`;

/** Outlives this process, however that ends. A signal handler could not run while a build keeps the thread busy. */
const JANITOR = `process.stdin.resume().on('close', () =>
  require('node:fs').rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 10 }))`;

const childProcess = (): typeof ChildProcess => require('node:child_process') as typeof ChildProcess;

let scratch: string | undefined;
let lastName = 0;

function newPath(): string {
  if (scratch === undefined) {
    const parent = (require('node:os') as typeof Os).tmpdir();
    const folder = (scratch = writing(() => realpathSync(mkdtempSync(join(parent, 'krm-fleet-build-')))));
    const janitor = childProcess().spawn(process.execPath, ['-e', JANITOR, folder], {
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    janitor.unref();
    process.on('exit', () => {
      rmSync(folder, { recursive: true, force: true });
      janitor.kill();
    });
  }
  return join(scratch, String(++lastName));
}

function writing<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new InputError(`cannot write a temporary file: ${reasonOf(error)}`, undefined, [], 'unwritable');
  }
}

export const nodePrograms: Programs = {
  variable: (name) => process.env[name],
  currentUser: () => `${process.getuid?.()}:${process.getgid?.()}`,

  run({ command, args, cwd, env, input, seconds }) {
    if ([command, ...args, ...Object.entries(env ?? {}).flat()].some((text) => text?.includes('\0')))
      return { stdout: '', stderr: '', failure: 'cannot be given a NUL character' };
    const { status, signal, stdout, stderr, error } = childProcess().spawnSync(command, args, {
      cwd,
      env: { ...process.env, ...env },
      input: input ?? '',
      timeout: seconds && Math.ceil(seconds * 1000),
      maxBuffer: MAX_INPUT_BYTES,
      encoding: 'utf8',
    });
    const failures: Record<string, string> = {
      ENOENT: 'cannot be started: it is not installed, or not at that path',
      ETIMEDOUT: `did not end within ${seconds} s`,
      ENOBUFS: `printed more than the limit of ${MAX_INPUT_BYTES / 2 ** 20} MiB`,
    };
    let failure: string | undefined;
    // A program need not read its input.
    if (error && errorCode(error) !== 'EPIPE')
      failure = failures[errorCode(error) ?? ''] ?? `cannot be started: ${reasonOf(error)}`;
    else if (status !== 0) failure = signal ? `was ended by ${signal}` : `failed with exit code ${status}`;
    return { stdout: stdout ?? '', stderr: stderr ?? '', failure };
  },

  download(url) {
    const path = newPath();
    const { stderr, failure } = nodePrograms.run({
      command: process.execPath,
      args: ['--no-warnings', '-e', DOWNLOAD, path],
      env: { NODE_USE_ENV_PROXY: '1' },
      input: url,
      seconds: DOWNLOAD_SECONDS,
    });
    return failure === undefined ? { path } : { failure: stderr.trim() || `the download ${failure}` };
  },

  temporaryFolder() {
    const path = newPath();
    writing(() => mkdirSync(path));
    return path;
  },

  temporaryFile(text) {
    const path = newPath();
    writing(() => writeFileSync(path, text));
    return path;
  },
};
