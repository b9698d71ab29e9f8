import { dirname, relative } from 'node:path';
import { hasKustomizationName } from '@krm-fleet/kubernetes';
import { unlessFailing, type BuildOptions } from '@krm-fleet/kustomize';
import { MAX_INPUT_BYTES } from '@krm-fleet/runtime';
import { possibleRoots, repositoryAround, selectionOf } from '../deployments/around.ts';
import { mayHoldDeployer } from '../deployments/deployer.ts';
import { findDeployments, type Deployment, type Deployments } from '../deployments/index.ts';
import type { FoundFile } from '../files/find.ts';
import { diskHost as host } from '../files/folder-host.ts';
import { repositoryRootOf } from '../files/repository.ts';

export interface Scope extends Deployments {
  /** Those that read a named file, or are declared in one. The others only supply what these refer to. */
  judged: Deployment[];
  /** The real paths of the files that builds read. */
  used: Set<string>;
}

/**
 * The builds that the named paths take part in. Those paths may hold only a base, or a folder that Flux gives its
 * variables, so the whole checkout is searched. Undefined if they hold no kustomization and no deployer.
 */
export async function scopeOf(
  paths: readonly string[],
  found: readonly FoundFile[],
  options: BuildOptions,
): Promise<Scope | undefined> {
  // Standard input and pipes can be read only once.
  const named = found.filter((file) => !file.named || host.stat(file.path)?.type === 'file');
  const mayDeploy = ({ path, name, named: isAlone }: FoundFile): unknown =>
    !isAlone && unlessFailing(() => mayHoldDeployer(host.readText(path, name).text));
  if (!named.some(({ name }) => hasKustomizationName(name)) && !named.some(mayDeploy)) return undefined;

  const folders = paths.flatMap((path) =>
    host.stat(path)?.type === 'folder' ? path : hasKustomizationName(path) ? dirname(path) : [],
  );
  const checkout = repositoryRootOf(folders[0] ?? '.');
  const roots = checkout === undefined ? [] : [relative('.', checkout) || '.'];

  const around = repositoryAround(roots, [], host);
  const files = [...new Map([...around.files, ...named].map((file) => [file.path, file])).values()];
  // A larger heap means a new start, so ask for it before any work.
  host.reserve?.(
    Math.min(
      MAX_INPUT_BYTES,
      files.reduce((sum, { path }) => sum + (host.stat(path)?.size ?? 0), 0),
    ),
  );

  const deployments = await findDeployments(
    { ...around, files, roots: possibleRoots(roots, folders) },
    options,
  );

  const { isNamed, takesPart } = selectionOf(named, folders, host);
  return {
    ...deployments,
    notes: deployments.notes.filter(({ file }) => isNamed(file)),
    judged: deployments.all.filter(takesPart),
    used: new Set(deployments.all.flatMap(({ files: read }) => [...read])),
  };
}
