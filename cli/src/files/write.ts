import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { errorCode, reasonOf } from '@krm-fleet/host-node';
import type { Problem } from '@krm-fleet/kubernetes';
import { InputError, type Text } from '@krm-fleet/runtime';
import type { Progress } from '../progress.ts';

export interface FileChange extends Partial<Pick<Text, 'encoding' | 'bom'>> {
  /** For messages. */
  name: string;
  path: string;
  /** The text as it was read, or undefined for a new file. */
  before: string | undefined;
  /** Undefined removes the file. */
  after: string | undefined;
}

interface Staged {
  change: FileChange;
  target: string;
  draft: string;
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'];
const ANY_WRITE_BIT = 0o222;
const PERMISSION_BITS = 0o7777;

/**
 * Leaves each file wholly old or wholly new, with its encoding, BOM, mode, owner and the links to it.
 * Every draft is on disk before the first is renamed into place, so a full disk or a read-only file
 * changes nothing. Throws an InputError that says which files are new.
 *
 * write-file-atomic and atomically are no use here: both take a short write, which is how a disk
 * fills up, for success, and rename the cut-off file into place.
 */
export function writeFiles(changes: readonly FileChange[], progress?: Progress): void {
  const staged: Staged[] = [];
  const newFolders: string[] = [];
  let done = 0;
  let current: FileChange | undefined;
  // Ctrl-C would leave the set half written. With a listener, it is not acted on until this has ended.
  const hold = (): void => {};
  for (const signal of STOP_SIGNALS) process.on(signal, hold);
  try {
    for (current of changes) {
      progress?.update('writing', staged.length, changes.length);
      if (current.before === undefined) makeFolder(dirname(current.path), newFolders);
      const target = current.before === undefined ? current.path : fs.realpathSync.native(current.path);
      // Not named *.yaml, so that no tool applies a draft that a kill leaves behind.
      const draft = join(dirname(target), `.krm-fleet-${Math.random().toString(36).slice(2)}.tmp`);
      staged.push({ change: current, target, draft });
      stage(current, target, draft);
    }
    for (const { change, target, draft } of staged) {
      current = change;
      if (change.after === undefined) fs.unlinkSync(target);
      else fs.renameSync(draft, target);
      done++;
    }
  } catch (error) {
    for (const { draft } of staged.slice(done)) tidy(() => fs.unlinkSync(draft));
    for (const folder of newFolders.reverse()) tidy(() => fs.rmdirSync(folder));
    throw InputError.of([
      {
        severity: 'error',
        code: 'unwritable',
        message: `cannot be written: ${reasonOf(error)}`,
        file: current?.name,
      },
      ...describeState(changes, done),
    ]);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, hold);
  }
}

function stage(change: FileChange, target: string, draft: string): void {
  const old = fs.lstatSync(target, { throwIfNoEntry: false });
  if (change.before === undefined) {
    if (old) throw new Error('it already exists');
  } else {
    // A rename would replace a read-only file, and root may write to any.
    if (old && (old.mode & ANY_WRITE_BIT) === 0) throw new Error('it is read-only');
    fs.accessSync(target, fs.constants.W_OK);
    if (!fs.readFileSync(target).equals(encode(change.before, change)))
      throw new Error('another program changed it during this run; run again');
  }
  if (change.after === undefined) return fs.accessSync(dirname(target), fs.constants.W_OK);

  const fd = fs.openSync(draft, 'wx', old ? 0o600 : 0o666);
  try {
    fs.writeFileSync(fd, encode(change.after, change));
    if (old) copyAccess(old, fd);
    fs.fsyncSync(fd);
  } finally {
    fs.closeSync(fd);
  }
}

function copyAccess({ uid, gid, mode }: fs.Stats, fd: number): void {
  try {
    fs.fchownSync(fd, uid, gid);
  } catch (error) {
    // Only root may give a file away.
    if (errorCode(error) !== 'EPERM' && errorCode(error) !== 'EINVAL') throw error;
  }
  fs.fchmodSync(fd, mode & PERMISSION_BITS);
}

function encode(text: string, { encoding = 'utf-8', bom = false }: FileChange): Buffer {
  const bytes = Buffer.from(bom ? `\uFEFF${text}` : text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

function makeFolder(folder: string, made: string[]): void {
  if (fs.existsSync(folder)) return;
  makeFolder(dirname(folder), made);
  fs.mkdirSync(folder);
  made.push(folder);
}

function tidy(remove: () => void): void {
  try {
    remove();
  } catch {
    // It was never made, or is in use. The failure that led here is the one to report.
  }
}

function describeState(changes: readonly FileChange[], done: number): Problem[] {
  if (done === 0)
    return [
      { severity: 'error', code: 'unwritable', message: 'nothing was written: every file is as it was' },
    ];
  return changes.map(({ name }, index) => ({
    severity: 'error',
    code: 'unwritable',
    message: index < done ? 'is new: it was written' : 'is old: it was not written',
    file: name,
  }));
}
