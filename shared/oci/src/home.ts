import { homedir } from 'node:os';
import { join } from 'node:path';

/** Expands a leading `~/`, which a shell leaves alone in `--flag=~/path`. */
export function expandHome(path: string): string {
  if (!path.startsWith('~/')) return path;
  try {
    return join(homedir(), path.slice(2));
  } catch {
    // A container's user may have no entry in /etc/passwd. Nothing can be made below this.
    return join('/dev/null', path.slice(2));
  }
}
