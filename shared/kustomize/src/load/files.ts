import { InputError } from '@krm-fleet/kubernetes';
import { Files, escapes } from '@krm-fleet/runtime';
import { resolve } from 'pathe';

/** The files that a kustomization names, under kustomize's load restriction. */
export class KustomizationFiles extends Files {
  /** The real paths of those that it has named. */
  readonly named = new Set<string>();

  constructor(
    /** As messages show it. */
    folder: string,
    readonly root: string,
    run: ConstructorParameters<typeof Files>[1],
    private readonly restricted: boolean,
  ) {
    super(folder, run);
  }

  override isFile(name: string): boolean {
    return this.run.host.stat(resolve(this.root, name))?.type === 'file';
  }

  override pathOf(name: string): string {
    const path = this.run.host.realpath(resolve(this.root, name));
    if (path === undefined) throw new InputError(`"${name}" does not exist`, undefined, [], 'missing-file');
    if (this.restricted && escapes(this.root, path)) {
      const advice = 'move it there, or give --load-restrictor LoadRestrictionsNone';
      throw new InputError(
        `"${name}" is outside the kustomization's folder; ${advice}`,
        undefined,
        [],
        'outside-folder',
      );
    }
    this.named.add(path);
    return path;
  }
}
