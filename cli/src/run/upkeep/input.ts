import { Links, type Resource } from '@krm-fleet/kubernetes';
import { Manifest } from '@krm-fleet/runtime';
import type { Execution } from '../execute.ts';
import type { PlannedChange } from '../plan.ts';
import type { Input } from './follow-links.ts';
import { keyInFile } from './tree.ts';

/** The run's own resources, by the keys that they have on disk. */
export class RunInput implements Input {
  /** From the key that a resource will have. */
  readonly formerKeys = new Map<string, string>();
  private readonly resources = new Map<string, Resource>();
  private links: Links | undefined;

  constructor(
    private readonly execution: Execution,
    changes: readonly PlannedChange[],
  ) {
    const changed = new Set(changes.map(({ path }) => path));
    for (const { name, path, text, manifest } of execution.files) {
      const asRead = [...(changed.has(path) ? new Manifest(name, text) : manifest).resources.keys()];
      for (const [index, resource] of [...manifest.resources.keys()].entries()) {
        if (!execution.session.resources.has(resource)) continue;
        const key = keyInFile(path, asRead[index] ?? resource);
        this.formerKeys.set(keyInFile(path, resource), key);
        this.resources.set(key, resource);
      }
    }
  }

  has(key: string): boolean {
    return this.resources.has(key);
  }

  selects(selector: string, selected: string): boolean {
    const [from, to] = [this.resources.get(selector), this.resources.get(selected)];
    this.links ??= new Links(this.execution.session.resources);
    const selectors = from ? this.links.selectorsOf(from) : [];
    return selectors.some((each) => each.selected.some(({ resource }) => resource === to));
  }
}
