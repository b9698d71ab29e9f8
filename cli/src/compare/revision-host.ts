import * as fs from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import type { Invocation, Programs } from '@krm-fleet/runtime';
import type { FolderHost } from '../files/folder-host.ts';
import { overlayHost } from '../files/overlay-host.ts';
import type { Revision } from './git.ts';

/** A checkout as it was. helm and plugins read the disk themselves, so they are given a copy to work in. */
export function revisionHost(root: string, { files }: Revision): FolderHost {
  const host = overlayHost(files);
  const { programs } = host;
  if (!programs) return host;
  let copy: string | undefined;
  const moved = (text: string): string => {
    if (!`${text}/`.includes(`${root}/`)) return text;
    const folder = (copy ??= copyOf(root, files, programs.temporaryFolder()));
    const path = text.replaceAll(root, () => folder);
    // A chart may have been pulled since the copy was made.
    return text.startsWith(root) && !fs.existsSync(path) && !files.has(text) ? text : path;
  };
  const run = ({ command, args, cwd, ...rest }: Invocation) =>
    programs.run({
      ...rest,
      command: moved(command),
      args: args[0] === 'pull' ? args : args.map(moved),
      ...(cwd !== undefined && { cwd: moved(cwd) }),
    });
  return Object.create(host, { programs: { value: { ...programs, run } satisfies Programs } }) as FolderHost;
}

function copyOf(root: string, files: Revision['files'], folder: string): string {
  const inCopy = (path: string): string => join(folder, relative(root, path));
  const filter = (path: string): boolean => {
    if (basename(path) !== 'node_modules') return basename(path) !== '.git' && !files.has(path);
    fs.symlinkSync(path, inCopy(path));
    return false;
  };
  fs.cpSync(root, folder, { recursive: true, verbatimSymlinks: true, filter });
  for (const [path, entry] of files) {
    if (entry.type === 'absent' || relative(root, path).split(/[/\\]/).includes('node_modules')) continue;
    // What is a folder now may have been a file.
    fs.rmSync(inCopy(path), { force: true, recursive: true });
    fs.mkdirSync(dirname(inCopy(path)), { recursive: true });
    if (entry.type === 'link') fs.symlinkSync(entry.target, inCopy(path));
    else fs.writeFileSync(inCopy(path), entry.bytes, { mode: entry.isExecutable ? 0o755 : 0o644 });
  }
  return folder;
}
