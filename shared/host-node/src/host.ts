import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { createLog, unreadable, type FolderEntry, type Host, type Log } from '@krm-fleet/runtime';
import { heapBytes, reserve } from './heap.ts';
import { hasPipedInput, readBytes, readText } from './io.ts';
import { openPino } from './log.ts';
import { nodePrograms } from './programs.ts';

/** A file on the way to a path, or a name that is too long, also means that nothing is there. */
function ifThere<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

function typeOf(entry: Dirent): FolderEntry['type'] {
  return entry.isFile() ? 'file' : entry.isDirectory() ? 'folder' : entry.isSymbolicLink() ? 'link' : 'other';
}

function list(folder: string): FolderEntry[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .map((entry) => ({ name: entry.name, type: typeOf(entry) }))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    throw unreadable(folder, error);
  }
}

let log: Log | undefined;

export const nodeHost: Host & Required<Pick<Host, 'list'>> = {
  readBytes,
  readText,
  stat(path) {
    const stats = ifThere(() => statSync(path, { throwIfNoEntry: false }));
    return (
      stats && { type: stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other', size: stats.size }
    );
  },
  realpath: (path) => ifThere(() => realpathSync.native(path)),
  workingFolder: () => process.cwd(),
  list,
  hasPipedInput,
  heapBytes,
  reserve,
  programs: nodePrograms,
  get log() {
    return (log ??= createLog((name) => process.env[name], openPino));
  },
};
