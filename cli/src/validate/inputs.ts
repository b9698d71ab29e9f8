import { isXrd } from '@krm-fleet/crossplane';
import { isPackageSource } from '@krm-fleet/crossplane/packages';
import { isCrd, isForTools, isResource, refOf, type Location, type Resource } from '@krm-fleet/kubernetes';
import { InputError, type Manifest, type Origin } from '@krm-fleet/runtime';
import { formatPath, positionOf, type Path } from '@krm-fleet/yaml';
import { findFiles } from '../files/find.ts';
import { readManifests } from '../files/read.ts';
import type { Progress } from '../progress.ts';
import type { Paths } from './options.ts';

interface Reading {
  /** What the first of several paths holds. */
  extensions: Resource[];
  /** What is to be judged: all but the schemas and packages among those. */
  resources: [Resource, Origin][];
  files: string[];
}

function isExtension(resource: Resource): boolean {
  return isCrd(resource) || isXrd(resource) || isPackageSource(resource);
}

/** The files that the command reads, and where in them each resource stands. */
export class Inputs {
  readonly texts = new Map<string, string>();
  private readonly manifests: Manifest[] = [];
  private origins: Map<object, Origin> | undefined;

  constructor(private readonly progress: Progress) {}

  /** Throws InputError. */
  read(paths: Paths): Reading {
    const [first, others] = [findFiles(paths.extensions), findFiles(paths.resources)];
    const inFirst = new Set(first.map(({ path }) => path));
    const inOthers = new Set(others.map(({ path }) => path));
    const found = [...first.filter(({ path }) => !inOthers.has(path)), ...others];
    const { files, problems, texts } = readManifests(found, this.progress);
    for (const [name, text] of texts) this.texts.set(name, text);
    const all = problems.concat(files.flatMap(({ manifest }) => manifest.strays));
    if (all.length > 0) throw InputError.of(all);

    const reading: Reading = { extensions: [], resources: [], files: [] };
    for (const { name, path, manifest } of files) {
      this.manifests.push(manifest);
      const isWhole = inOthers.has(path);
      const judged = [...manifest.resources].filter(([resource]) => isWhole || !isExtension(resource));
      for (const entry of judged) reading.resources.push(entry);
      if (isWhole || judged.some(([resource]) => !isForTools(resource))) reading.files.push(name);
      if (inFirst.has(path))
        for (const resource of manifest.resources.keys()) reading.extensions.push(resource);
    }
    return reading;
  }

  placeOf(resource: object, path: Path): Pick<Location, 'file' | 'line' | 'column'> {
    // Built late: a clean run never asks.
    this.origins ??= new Map(this.manifests.flatMap(({ resources }) => [...resources]));
    const origin = this.origins.get(resource);
    return origin ? { file: origin.file, ...positionOf(origin.document, [...origin.path, ...path]) } : {};
  }

  locate(where: object | undefined, path: Path): Location {
    if (!isResource(where)) return {};
    return { resource: refOf(where), field: formatPath(path) || undefined, ...this.placeOf(where, path) };
  }
}
