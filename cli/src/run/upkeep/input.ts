import { Links, type Resource } from '@krm-fleet/kubernetes';
import { Manifest, findItem, newItem, setOf } from '@krm-fleet/runtime';
import type { Execution } from '../execute.ts';
import type { PlannedChange } from '../plan.ts';
import { keyInFile } from './tree.ts';

/** The run's own resources, by the keys that they have on disk. */
export class Input {
  /** From the key that a resource will have. */
  readonly formerKeys = new Map<string, string>();
  private readonly asRead = new Linked();
  private readonly now = new Linked();

  constructor({ files, session }: Execution, changes: readonly PlannedChange[]) {
    const changed = new Set(changes.map(({ path }) => path));
    for (const { name, path, text, manifest } of files) {
      const asRead = [...(changed.has(path) ? new Manifest(name, text) : manifest).resources.keys()];
      for (const [index, resource] of [...manifest.resources.keys()].entries()) {
        const old = asRead[index];
        if (!old || !session.resources.has(resource)) continue;
        const key = keyInFile(path, old);
        this.formerKeys.set(keyInFile(path, resource), key);
        this.asRead.resources.set(key, old);
        this.now.resources.set(key, resource);
      }
    }
  }

  /** Whether the run itself has parted two resources whose link it could see, as `exclude` tells it to. */
  hasParted(from: string, to: string): boolean {
    return this.asRead.links(from, to) && !this.now.links(from, to);
  }
}

class Linked {
  readonly resources = new Map<string, Resource>();
  private known: Links | undefined;

  links(fromKey: string, toKey: string): boolean {
    const [from, to] = [this.resources.get(fromKey), this.resources.get(toKey)];
    if (!from || !to) return false;
    this.known ??= new Links(
      setOf([...this.resources.values()].map((each) => findItem(each) ?? newItem(each))),
    );
    return [
      ...this.known.referencesOf(from).flatMap(({ referents }) => referents),
      ...this.known.selectorsOf(from).flatMap(({ selected }) => selected),
    ].some(({ resource }) => resource === to);
  }
}
