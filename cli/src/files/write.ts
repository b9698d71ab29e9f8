import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { holdingSignals, reasonOf } from '@krm-fleet/host-node';
import { InputError, isEncrypted, type Problem } from '@krm-fleet/kubernetes';
import { parseValues } from '@krm-fleet/yaml';
import type { Progress } from '../progress.ts';
import { Draft, type FileChange } from './draft.ts';
import { FolderLock } from './lock.ts';

export type { FileChange };

/**
 * Writes all of the files or none, and overwrites nobody's edit. Each keeps its encoding, BOM, mode, owner
 * and the symbolic links to it. A signal ends the process only afterwards. Throws InputError.
 */
export function writeFiles(changes: readonly FileChange[], progress?: Progress): Promise<void> {
  return holdingSignals(() => writeAllOrNone(changes, progress));
}

function writeAllOrNone(changes: readonly FileChange[], progress: Progress | undefined): void {
  const drafts: Draft[] = [];
  const newFolders: string[] = [];
  let lock: FolderLock | undefined;
  let current: FileChange | undefined;
  try {
    // Every draft is on disk before the first file is replaced, so a full disk changes nothing.
    for (current of changes) {
      // After SIGHUP there is no terminal to draw on.
      attempt(() => progress?.update('writing', drafts.length, changes.length));
      assertNotEncrypted(current);
      if (current.before === undefined) makeFolder(dirname(current.path), newFolders);
      const draft = new Draft(current);
      drafts.push(draft);
      draft.write();
    }
    current = changes[0];
    lock = new FolderLock(new Set(drafts.map(({ folder }) => folder)));
    lock.acquire();
    // Editors take no lock, so the old files are checked again once they are out of reach.
    for (const step of ['assertUnedited', 'putInPlace', 'assertUnedited'] as const) {
      for (const draft of drafts) {
        current = draft.change;
        lock.renew();
        draft[step]();
      }
    }
  } catch (error) {
    for (const draft of drafts) attempt(() => draft.takeBack());
    throw InputError.of([
      {
        severity: 'error',
        code: 'unwritable',
        message: `cannot be written: ${reasonOf(error)}`,
        file: current?.name,
      },
      ...describeState(drafts),
    ]);
  } finally {
    attempt(() => lock?.release());
    for (const draft of drafts) attempt(() => draft.discard());
    // Only a folder that stayed empty goes.
    for (const folder of newFolders.reverse()) attempt(() => fs.rmdirSync(folder));
  }
}

function assertNotEncrypted({ before = '' }: FileChange): void {
  if (before.includes('ENC[') && parseValues(before).some(isEncrypted))
    throw new Error('it is encrypted, and would no longer decrypt; make the change with sops edit');
}

function makeFolder(folder: string, made: string[]): void {
  if (fs.existsSync(folder)) return;
  makeFolder(dirname(folder), made);
  fs.mkdirSync(folder);
  made.push(folder);
}

function attempt(work: () => void): void {
  try {
    work();
  } catch {
    // What counts is whether the files were written.
  }
}

function describeState(drafts: readonly Draft[]): Problem[] {
  if (!drafts.some(({ isInPlace }) => isInPlace))
    return [
      { severity: 'error', code: 'unwritable', message: 'nothing was written: every file is as it was' },
    ];
  return drafts.map(({ change, isInPlace }) => ({
    severity: 'error',
    code: 'unwritable',
    message: isInPlace ? 'is new: it was written' : 'is old: it was not written',
    file: change.name,
  }));
}
