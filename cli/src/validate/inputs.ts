import { isXrd } from '@krm-fleet/crossplane';
import { isPackageSource } from '@krm-fleet/crossplane/packages';
import { hasKustomizationName, isCrd, isForTools, type Problem, type Resource } from '@krm-fleet/kubernetes';
import { newItem, type Origin } from '@krm-fleet/runtime';
import { findFiles, type FoundFile } from '../files/find.ts';
import { readManifests } from '../files/read.ts';
import type { Progress } from '../progress.ts';
import type { Paths } from './options.ts';

export interface Found {
  files: FoundFile[];
  /** The real paths of those in the first of several arguments, and of those in the others. */
  inFirst: ReadonlySet<string>;
  inOthers: ReadonlySet<string>;
}

export interface Reading {
  /** What the first of several paths holds. */
  extensions: Resource[];
  /** What is to be judged: all but the schemas and packages among those. */
  resources: [Resource, Origin][];
  files: string[];
  /** Why files could not be read. */
  problems: Problem[];
  texts: Map<string, string>;
}

export function isExtension(resource: Resource): boolean {
  return isCrd(resource) || isXrd(resource) || isPackageSource(resource);
}

/** Throws InputError. */
export function findInputs(paths: Paths): Found {
  const [first, others] = [findFiles(paths.extensions), findFiles(paths.resources)];
  const inFirst = new Set(first.map(({ path }) => path));
  const inOthers = new Set(others.map(({ path }) => path));
  return { files: [...first.filter(({ path }) => !inOthers.has(path)), ...others], inFirst, inOthers };
}

/** Reads the files that no build has `used`. Throws InputError. */
export function readInputs(
  { files: found, inFirst, inOthers }: Found,
  used: ReadonlySet<string>,
  progress: Progress,
): Reading {
  // Kustomizations stay on the list, since they say which files are patches.
  const loose = found.filter(({ name, path }) => !used.has(path) || hasKustomizationName(name));
  const { files, problems, texts } = readManifests(loose, progress);
  const strays = files.flatMap(({ manifest }) => manifest.strays);
  const reading: Reading = {
    extensions: [],
    resources: [],
    files: [],
    problems: problems.concat(strays),
    texts,
  };
  for (const { name, path, manifest } of files) {
    const isWhole = inOthers.has(path);
    // An error about a resource finds its place through this record.
    for (const [resource, origin] of manifest.resources) newItem(resource, origin);
    const judged = [...manifest.resources].filter(([resource]) => isWhole || !isExtension(resource));
    for (const entry of judged) reading.resources.push(entry);
    if (isWhole || judged.some(([resource]) => !isForTools(resource))) reading.files.push(name);
    if (inFirst.has(path))
      for (const resource of manifest.resources.keys()) reading.extensions.push(resource);
  }
  return reading;
}
