import type { Container, Key, Path } from '@krm-fleet/yaml';
import type { Resource } from '../resource.ts';
import type { Embedded } from './embedded.ts';

interface Open {
  resource: Resource;
  path: Path;
  container: Container;
  key: Key;
  encoded: boolean;
  embedded: Embedded;
  /** Writes the document back into its string. */
  close(): void;
}

/** The strings whose documents have been edited and not yet written back. Many edits then cost one parse. */
export class OpenText {
  private readonly byResource = new Map<Resource, Set<Open>>();
  private readonly byField = new Map<Container, Map<Key, Open>>();

  /** The document of this string, if it is open. */
  at(container: Container, key: Key, encoded: boolean): Embedded | undefined {
    const open = this.byField.get(container)?.get(key);
    if (open?.encoded === encoded) return open.embedded;
    if (open) this.close(open);
    return undefined;
  }

  keep(open: Open): void {
    const [keys, own] = [
      this.byField.get(open.container) ?? new Map<Key, Open>(),
      this.byResource.get(open.resource) ?? new Set<Open>(),
    ];
    const earlier = keys.get(open.key);
    if (earlier) own.delete(earlier);
    this.byField.set(open.container, keys.set(open.key, open));
    this.byResource.set(open.resource, own.add(open));
  }

  /** Call this before a field, or a map or list that holds it, is read or written as a whole. */
  closeWithin(resource: Resource, path: Path): void {
    for (const open of this.byResource.get(resource) ?? [])
      if (path.every((key, depth) => key === open.path[depth])) this.close(open);
  }

  closeAll(): void {
    for (const resource of this.byResource.keys()) this.closeWithin(resource, []);
  }

  private close(open: Open): void {
    this.byField.get(open.container)?.delete(open.key);
    this.byResource.get(open.resource)?.delete(open);
    open.close();
  }
}
