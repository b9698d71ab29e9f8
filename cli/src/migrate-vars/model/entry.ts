import type { Location } from '@krm-fleet/kubernetes';
import { InputError } from '@krm-fleet/runtime';
import type { Key } from '@krm-fleet/yaml';
import { at, isNull, items, keyOf, text, type Origin, type Tree } from './tree.ts';
import { kustomizationIn, parseInline, shown, type Workspace } from './workspace.ts';

/** A part of a kustomization or of a config, which knows where it stands and can open the files that it names. */
export class Entry {
  constructor(
    readonly workspace: Workspace,
    /** The kustomization's folder. */
    readonly folder: string,
    readonly origin: Origin,
    readonly tree: Tree | undefined,
  ) {}

  static kustomization(workspace: Workspace, folder: string): Entry {
    const name = kustomizationIn(folder);
    const file = name && workspace.find(folder, name);
    if (!file)
      throw InputError.at(
        { file: shown(folder) },
        'invalid-config',
        'has no kustomization.yaml; name a folder that has one',
      );
    const [entry] = new Entry(workspace, folder, { file, hops: [] }, undefined).documentsOf(file);
    if (!(entry?.tree instanceof Map))
      throw InputError.at(
        { file: shown(file) },
        'invalid-config',
        'is not a kustomization: expected a map of fields',
      );
    return entry;
  }

  get text(): string {
    return text(this.tree);
  }

  get isInline(): boolean {
    return /\n|^\s*\{/.test(this.text);
  }

  get location(): Location {
    return this.workspace.locate(this.origin);
  }

  get(name: string): Entry {
    return this.step(keyOf(this.tree, name));
  }

  /** The items of the list under `name`. */
  list(name: string): Entry[] {
    const list = this.get(name);
    if (!isNull(list.tree) && !Array.isArray(list.tree)) throw list.fault(`${name} must be a list`);
    return list.items();
  }

  items(): Entry[] {
    return items(this.tree).map((_, index) => this.step(index));
  }

  fault(message: string): InputError {
    return InputError.at(this.location, 'invalid-config', message);
  }

  file(name = this.text): string {
    return this.workspace.fileIn(this.folder, name, () => this.location);
  }

  /** The documents of the file that this entry names. */
  open(): Entry[] {
    return this.documentsOf(this.file());
  }

  /** The documents in this entry's own text. */
  inline(written = this.text): Entry[] {
    return this.wrap(parseInline(written, this.origin), this.origin);
  }

  /** For the fields that take either. */
  openOrInline(): Entry[] {
    return this.isInline ? this.inline() : this.open();
  }

  private documentsOf(file: string): Entry[] {
    return this.wrap(this.workspace.trees(file), { file, hops: [] });
  }

  private wrap(trees: Tree[], { file, hops }: Origin): Entry[] {
    return trees.flatMap((tree, document) => {
      const origin = { file, hops: [...hops, { document, path: [] }] };
      return isNull(tree) ? [] : [new Entry(this.workspace, this.folder, origin, tree)];
    });
  }

  private step(key: Key): Entry {
    const { file, hops } = this.origin;
    const longer = hops.map((hop) => (hop === hops.at(-1) ? { ...hop, path: [...hop.path, key] } : hop));
    return new Entry(this.workspace, this.folder, { file, hops: longer }, at(this.tree, key));
  }
}
