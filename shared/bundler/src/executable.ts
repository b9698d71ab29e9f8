import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Has `write` make a draft and renames that into place, so that no run ever sees half a file. */
export async function writeExecutable(
  path: string,
  write: (draft: string) => Promise<unknown>,
): Promise<void> {
  const draft = join(dirname(path), `.${basename(path)}.${process.pid}`);
  mkdirSync(dirname(path), { recursive: true });
  try {
    await write(draft);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
