import { dirname } from 'node:path';
import { hasKustomizationName } from '@krm-fleet/kubernetes';
import { inputsOf, unlessFailing, type Builder, type Kustomization } from '@krm-fleet/kustomize';
import { Budget, Manifest, newItem, type Host, type Item } from '@krm-fleet/runtime';
import type { FoundFile } from '../files/find.ts';

type ResourceFile = Extract<Kustomization['resources'][number], { file: unknown }>['file'];

/** A repository's files and kustomizations as they are written, before any build. */
export class SourceFiles {
  /** The folders of the kustomizations that no other includes. */
  readonly tops: { folder: string; file: string }[];
  /** By real path. */
  private readonly resourceFiles = new Map<string, ResourceFile>();
  private readonly named = new Set<string>();

  constructor(
    readonly files: readonly FoundFile[],
    private readonly host: Host,
    builder: Builder,
  ) {
    const found = new Map(
      files.filter(({ name }) => hasKustomizationName(name)).map((file) => [dirname(file.name), file]),
    );
    const included = new Set<string>();
    for (const folder of found.keys()) {
      const top = builder.topOf(folder);
      if (!top) continue;
      for (const entry of [...top.resources, ...top.components, ...Object.values(top.plugins).flat()]) {
        if ('base' in entry) included.add(entry.base.root);
        else if ('file' in entry) this.resourceFiles.set(host.realpath(entry.file.name) ?? '', entry.file);
      }
      for (const path of top.isForeign ? [] : inputsOf(top).files) this.named.add(path);
    }
    this.tops = [...found]
      .filter(([folder]) => builder.standsAlone(folder) && !included.has(host.realpath(folder) ?? ''))
      .map(([folder, { path }]) => ({ folder, file: path }));
  }

  /** Whether no kustomization names it. */
  isLoose({ path }: FoundFile): boolean {
    return !this.named.has(path);
  }

  /** Those whose text passes a test. One that cannot be read is left for its user to report. */
  filter(test: (text: string) => boolean, files = this.files): FoundFile[] {
    return files.filter(({ path, name }) => unlessFailing(() => test(this.host.readText(path, name).text)));
  }

  /** For reading. A patch has none, and nor has a file that does not parse. */
  resourcesIn(file: FoundFile): Item[] {
    const read = (): Item[] => {
      const listed = this.resourceFiles.get(file.path);
      if (listed) return listed.resources().map(({ value, origin }) => newItem(value, origin));
      if (!this.isLoose(file)) return [];
      const { text } = this.host.readText(file.path, file.name);
      const { resources } = new Manifest(file.name, text, { budget: new Budget(this.host) });
      return [...resources].map(([value, origin]) => newItem(value, origin));
    };
    return unlessFailing(read) ?? [];
  }
}
