import { hostPackageOf, hostPathOf } from '@krm-fleet/kubernetes';
import { join } from 'pathe';
import { STDIN } from '../host.ts';
import type { Item } from '../item.ts';

let last = { folder: '', path: '', joined: '.' };

/** Neighbours mostly share a file, and joining a path is slow under QuickJS. */
function joinOnce(folder: string, path: string): string {
  if (last.folder !== folder || last.path !== path) last = { folder, path, joined: join(folder, path) };
  return last.joined;
}

/** The file that a resource will be written back to. kpt gives each path within its own subpackage. */
export function fileOf({ value, origin }: Item): string {
  const hostPath = origin?.file === STDIN ? hostPathOf(value) : undefined;
  return hostPath === undefined
    ? joinOnce('', origin?.file ?? '')
    : joinOnce(hostPackageOf(value) ?? '', hostPath);
}
