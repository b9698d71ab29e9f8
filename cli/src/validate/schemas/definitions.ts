import { isPackageSource, loadPackages } from '@krm-fleet/crossplane/packages';
import type { Resource } from '@krm-fleet/kubernetes';
import type { Progress } from '../../progress.ts';
import { isExtension, type Found } from '../inputs.ts';
import type { Options } from '../options.ts';
import type { Scope } from '../scope.ts';

/** In rising order of precedence. */
export async function gatherDefinitions(
  extensions: Resource[],
  elsewhere: readonly Resource[],
  options: Options,
  progress: Progress,
): Promise<Resource[]> {
  const sources = extensions.filter(isPackageSource);
  const needsPackages = sources.length > 0 || options.cleanCache || options.crossplaneImage;
  const notice = (line: string): void => progress.notice(line);
  const fromPackages = needsPackages ? await loadPackages(sources, { ...options, notice }) : [];
  return [...fromPackages, ...elsewhere, ...extensions];
}

/** The CRDs, XRDs and packages that builds read or that lie outside the named paths, by where they are. */
export function definitionsIn(
  { sources, used }: Scope,
  { inFirst, inOthers }: Found,
): Record<'extensions' | 'named' | 'elsewhere', Resource[]> {
  const found: ReturnType<typeof definitionsIn> = { extensions: [], named: [], elsewhere: [] };
  const unread = sources.files.filter(
    ({ path }) => used.has(path) || !(inFirst.has(path) || inOthers.has(path)),
  );
  for (const file of sources.filter((text) => /ResourceDefinition|pkg\.crossplane\.io/.test(text), unread)) {
    const list = inFirst.has(file.path)
      ? found.extensions
      : inOthers.has(file.path)
        ? found.named
        : found.elsewhere;
    for (const { value } of sources.resourcesIn(file)) if (isExtension(value)) list.push(value);
  }
  return found;
}
