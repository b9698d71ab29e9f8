import { isPackageSource, loadPackages } from '@krm-fleet/crossplane/packages';
import { writeAll } from '@krm-fleet/host-node';
import { printable, type Resource } from '@krm-fleet/kubernetes';
import type { Progress } from '../progress.ts';
import { readClusterCrds } from './cluster.ts';
import type { Options } from './options.ts';

/** In rising order of precedence: what is about to be applied wins over what the cluster has. */
export async function gatherDefinitions(
  extensions: Resource[],
  options: Options,
  progress: Progress,
): Promise<Resource[]> {
  const notice = (line: string): void => {
    progress.clear();
    writeAll(2, `${printable(line)}\n`);
  };
  const sources = extensions.filter(isPackageSource);
  const needsPackages = sources.length > 0 || options.cleanCache || options.crossplaneImage;
  const fromCluster = options.fromCluster ? await readClusterCrds(options, progress) : [];
  const fromPackages = needsPackages ? await loadPackages(sources, { ...options, notice }) : [];
  return [...fromCluster, ...fromPackages, ...extensions];
}
