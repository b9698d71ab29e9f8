import type { Resource } from '@krm-fleet/kubernetes';
import type * as Load from './load.ts';

export type { PackageOptions } from './load.ts';
export { isPackageSource, packageSource } from './sources.ts';

/**
 * The CRDs and XRDs of the packages that the sources name and of their dependencies, which come first.
 * Throws InputError.
 */
export function loadPackages(
  sources: readonly Resource[],
  options: Load.PackageOptions = {},
): Promise<Resource[]> {
  // Loaded late: most runs need no package, and so no TLS, tar or semver.
  return (require('./load.ts') as typeof Load).load(sources, options);
}
