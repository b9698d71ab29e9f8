import { dirname, relative } from 'node:path';
import { hasKustomizationName, nameOf } from '@krm-fleet/kubernetes';
import type { FoundFile } from '../files/find.ts';
import type { PlacedFault, Result } from './results.ts';
import type { Scope } from './scope.ts';

const CALLED_PATCH = /(?:^|[^a-z])patch(?:es)?(?:[^a-z]|$)/i;
const COMMENTED_ENTRY = /^[ \t]*#[ \t#]*-?[ \t]*(?:path:[ \t]*)?["']?([^\s"']+)/gm;

const isOmission = ({ message }: PlacedFault): boolean => message.startsWith('Required value');

/** The files below a kustomization that no build reads, and that were never meant to be applied as they are. */
export class Fragments {
  /** By the real path of their folder. */
  private readonly kustomizations: Map<string, FoundFile>;

  constructor(private readonly scope: Scope) {
    const files = scope.sources.files.filter(({ name }) => hasKustomizationName(name));
    this.kustomizations = new Map(files.map((file) => [dirname(file.path), file]));
  }

  /** Its path calls it a patch, but nothing lists it. Generators of projects leave many behind. */
  isIdlePatch(file: FoundFile): boolean {
    const { sources, used } = this.scope;
    const owner = used.has(file.path) || !sources.isLoose(file) ? undefined : this.ownerOf(file);
    return (
      !!owner &&
      CALLED_PATCH.test(relative(dirname(owner.path), file.path)) &&
      sources.resourcesIn(file).length > 0
    );
  }

  /**
   * A build may yet fill in what a resource lacks, if it is in a Component that nothing uses or is commented out.
   * One that is incomplete and has the name of a built resource is a patch for that.
   */
  forgive(results: readonly Result[]): void {
    const { sources, used } = this.scope;
    const incomplete = results.filter(({ faults }) => faults.some(isOmission));
    if (incomplete.length === 0) return;
    const byName = new Map(sources.files.map((file) => [file.name, file]));
    const built = sources.files
      .filter(({ path }) => used.has(path))
      .flatMap((file) => sources.resourcesIn(file));
    const ids = new Set(built.map(({ value }) => `${value.kind}/${nameOf(value)}`));
    for (const result of incomplete) {
      const file = byName.get(result.place().file ?? '');
      const owner = file && this.ownerOf(file);
      if (!file || !owner) continue;
      if (ids.has(`${result.resource.kind}/${result.resource.name}`))
        result.faults = result.faults.filter(({ type }) => type === 'unknownField');
      else if (!sources.isLoose(file) || this.isCommentedOut(file, owner))
        result.faults = result.faults.filter((fault) => !isOmission(fault));
    }
  }

  private isCommentedOut({ path }: FoundFile, owner: FoundFile): boolean {
    const own = relative(dirname(owner.path), path);
    const lists = (text: string): boolean =>
      [...text.matchAll(COMMENTED_ENTRY)].some(([, entry = '']) => relative(entry, own) === '');
    return this.scope.sources.filter(lists, [owner]).length > 0;
  }

  /** The nearest kustomization above it. */
  private ownerOf({ path, named }: FoundFile): FoundFile | undefined {
    let folder = dirname(path);
    while (!this.kustomizations.has(folder) && folder !== dirname(folder)) folder = dirname(folder);
    return named ? undefined : this.kustomizations.get(folder);
  }
}
