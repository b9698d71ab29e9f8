import { InputError } from '@krm-fleet/kubernetes';
import { Files, escapes } from '@krm-fleet/runtime';
import { resolve } from 'pathe';
import { withoutCredentials } from '../outside/credentials.ts';
import { isHttpUrl } from '../outside/git-url.ts';
import type { Remote } from '../outside/remote.ts';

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
    private readonly remote: Remote,
  ) {
    super(folder, run);
  }

  override shown(name: string): string {
    return isHttpUrl(name) ? withoutCredentials(name) : super.shown(name);
  }

  override isFile(name: string): boolean {
    return isHttpUrl(name) || this.run.host.stat(resolve(this.root, name))?.type === 'file';
  }

  override pathOf(name: string): string {
    if (isHttpUrl(name)) return this.remote.download(name);
    const path = this.run.host.realpath(resolve(this.root, name));
    if (path === undefined) throw new InputError(`"${name}" does not exist`, undefined, [], 'missing-file');
    this.named.add(path);
    const isInClone = this.remote.cloneHolding(this.root) !== undefined;
    if ((this.restricted || isInClone) && escapes(this.root, path)) {
      const advice = isInClone
        ? 'no flag allows that in a remote repository'
        : 'move it there, or give --load-restrictor LoadRestrictionsNone';
      throw new InputError(
        `"${name}" is outside the kustomization's folder; ${advice}`,
        undefined,
        [],
        'outside-folder',
      );
    }
    return path;
  }
}
