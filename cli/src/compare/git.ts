import { spawnSync } from 'node:child_process';
import { join, relative } from 'node:path';
import { errorCode, reasonOf } from '@krm-fleet/host-node';
import { InputError, type Problem } from '@krm-fleet/kubernetes';
import { diskHost } from '../files/folder-host.ts';
import type { Overlaid } from '../files/overlay-host.ts';

const MAX_OUTPUT_BYTES = 2 ** 30;
const MODES = { absent: '000000', executable: '100755', link: '120000', submodule: '160000' };

/** Where a revision differs from the working tree. All other files, ignored ones included, are the same in both. */
export interface Revision {
  commit: string;
  /** By absolute path. */
  files: Map<string, Overlaid>;
  problems: Problem[];
}

function git(root: string, args: string[], input?: string): Buffer {
  const { error, status, stdout, stderr } = spawnSync('git', ['--no-optional-locks', ...args], {
    cwd: root,
    input,
    maxBuffer: MAX_OUTPUT_BYTES,
    // A partial clone would fetch what it lacks.
    env: { ...process.env, GIT_NO_LAZY_FETCH: '1' },
  });
  if (status === 0 && !error) return stdout;
  const reason =
    errorCode(error) === 'ENOBUFS'
      ? 'the changed files are larger than the limit of 1 GiB'
      : error
        ? reasonOf(error)
        : stderr.toString().trim().split('\n')[0];
  throw InputError.at({}, 'git', `git ${args[0]} failed: ${reason}`);
}

/** It runs git four times, whatever the number of files. Throws InputError. */
export function readRevision(root: string, name: string): Revision {
  const commit = resolveCommit(root, name);
  const revision: Revision = { commit, files: new Map(), problems: [] };
  const fields = (args: string[]): string[] => git(root, args).toString().split('\0').slice(0, -1);
  for (const path of fields(['ls-files', '-z', '--others', '--exclude-standard']))
    revision.files.set(join(root, path, '.'), { type: 'absent' });

  const raw = fields([
    'diff',
    '--raw',
    '-z',
    '--no-abbrev',
    '--no-renames',
    '--ignore-submodules=none',
    commit,
    '--',
  ]);
  const blobs: { path: string; mode: string; id: string }[] = [];
  for (let at = 0; at < raw.length; at += 2) {
    const [mode = '', , id = ''] = (raw[at] ?? '').slice(1).split(' ');
    const path = join(root, raw[at + 1] ?? '');
    if (mode === MODES.absent) revision.files.set(path, { type: 'absent' });
    else if (mode === MODES.submodule) addSubmodule(revision, path, id);
    else blobs.push({ path, mode, id });
  }

  const batch = git(root, ['cat-file', '--batch'], blobs.map(({ id }) => `${id}\n`).join(''));
  let offset = 0;
  for (const { path, mode } of blobs) {
    const start = batch.indexOf('\n', offset) + 1;
    const [, type, size] = batch.toString('latin1', offset, start - 1).split(' ');
    if (type !== 'blob')
      throw InputError.at(
        { file: relative('.', path) },
        'git',
        `this clone lacks its text in ${name}; fetch that`,
      );
    const bytes = batch.subarray(start, start + Number(size));
    offset = start + bytes.length + 1;
    revision.files.set(
      path,
      mode === MODES.link
        ? { type: 'link', target: bytes.toString() }
        : { type: 'file', bytes, isExecutable: mode === MODES.executable },
    );
  }
  return revision;
}

function resolveCommit(root: string, name: string): string {
  try {
    return git(root, ['rev-parse', '--verify', '--end-of-options', `${name}^{commit}`])
      .toString()
      .trim();
  } catch (error) {
    if (!(error instanceof InputError) || !/single revision/.test(error.problems[0]?.message ?? ''))
      throw error;
    const advice = 'check its name or, in a shallow clone, fetch it';
    throw InputError.at({}, 'unknown-revision', `git knows no commit "${name}"; ${advice}`);
  }
}

function addSubmodule({ files, problems }: Revision, folder: string, commit: string): void {
  try {
    if (!diskHost.stat(join(folder, '.git'))) throw new InputError('it is not checked out');
    const inner = readRevision(folder, commit);
    for (const [path, entry] of inner.files) files.set(path, entry);
    problems.push(...inner.problems);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const message = `this submodule has changed, but is not compared: ${error.problems[0]?.message ?? error.message}`;
    problems.push({ severity: 'warning', code: 'not-compared', message, file: relative('.', folder) });
  }
}
