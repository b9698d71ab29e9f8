import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';

/**
 * A reader finds the old file or the new one, never half of one. write-file-atomic and atomically are no
 * use here: both take a short write, which is how a disk fills up, for success.
 */
export function replaceFile(path: string, data: string | Uint8Array): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  // A pipe or a device has to stay what it is.
  if (old && !old.isFile()) return fs.writeFileSync(path, data);
  const target = old ? fs.realpathSync.native(path) : path;
  const draft = join(dirname(target), `.${basename(target)}.${Math.random().toString(36).slice(2)}`);
  try {
    fs.writeFileSync(draft, data, { flag: 'wx', mode: old?.mode });
    fs.renameSync(draft, target);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}
