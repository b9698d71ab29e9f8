import { hostPackageOf, hostPathOf } from '@krm-fleet/kubernetes';
import { join } from 'pathe';
import { STDIN } from '../host.ts';
import type { Item } from '../item.ts';

/** The file that a resource will be written back to. kpt gives each path within its own subpackage. */
export function fileOf({ value, origin }: Item): string {
  const hostPath = origin?.file === STDIN ? hostPathOf(value) : undefined;
  return hostPath === undefined ? join(origin?.file ?? '') : join(hostPackageOf(value) ?? '', hostPath);
}
