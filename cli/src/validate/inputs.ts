import { isResource, refOf, type Location, type Resource } from '@krm-fleet/kubernetes';
import { InputError, type Manifest, type Origin } from '@krm-fleet/runtime';
import { formatPath, positionOf, type Path } from '@krm-fleet/yaml';
import { findFiles } from '../files/find.ts';
import { readManifests } from '../files/read.ts';
import type { Progress } from '../progress.ts';

/** The files that the command reads, and where in them each resource stands. */
export class Inputs {
  readonly texts = new Map<string, string>();
  private readonly manifests: Manifest[] = [];
  private origins: Map<object, Origin> | undefined;

  constructor(private readonly progress: Progress) {}

  /** Throws InputError. */
  read(paths: readonly string[]): { resources: Resource[]; files: string[] } {
    const { files, problems, texts } = readManifests(findFiles(paths), this.progress);
    for (const [name, text] of texts) this.texts.set(name, text);
    const all = problems.concat(files.flatMap(({ manifest }) => manifest.strays));
    if (all.length > 0) throw InputError.of(all);
    for (const { manifest } of files) this.manifests.push(manifest);
    this.origins = undefined;
    return {
      resources: files.flatMap(({ manifest }) => [...manifest.resources.keys()]),
      files: files.map(({ name }) => name),
    };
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
