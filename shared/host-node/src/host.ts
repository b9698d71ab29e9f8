import { realpathSync, statSync } from 'node:fs';
import { createLog, type Host, type Log } from '@krm-fleet/runtime';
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

let log: Log | undefined;

export const nodeHost: Host = {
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
  hasPipedInput,
  heapBytes,
  reserve,
  programs: nodePrograms,
  get log() {
    return (log ??= createLog((name) => process.env[name], openPino));
  },
};
