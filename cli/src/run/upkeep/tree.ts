import { resolve } from 'node:path';
import { idOf, type Resource } from '@krm-fleet/kubernetes';
import { parseFile, type Item } from '@krm-fleet/runtime';
import { isMap, valueAt, type YamlDocument } from '@krm-fleet/yaml';
import type { FolderHost } from '../../files/folder-host.ts';
import { overlayHost, type Overlaid } from '../../files/overlay-host.ts';
import type { WrittenFiles } from '../../files/written-text.ts';

/** Stands for a resource as its file has it. */
export function keyInFile(path: string, resource: Resource): string {
  const { group, kind, namespace, name } = idOf(resource);
  return JSON.stringify([path, group, kind, namespace, name]);
}

/** The files as they would be with these texts, by real path. Undefined takes a file away. */
export class Tree implements WrittenFiles {
  readonly host: FolderHost;
  readonly changed: ReadonlySet<string>;
  private readonly paths = new Map<string, string>();
  private readonly parsed = new Map<string, YamlDocument[]>();
  private readonly keys = new WeakMap<object, string>();

  /** `formerKeys` leads from the key of each resource that the texts rename to its key on disk. */
  constructor(
    texts: ReadonlyMap<string, string | undefined> = new Map(),
    private readonly formerKeys: ReadonlyMap<string, string> = new Map(),
  ) {
    const overlaid = [...texts].map(([path, text]): [string, Overlaid] => [
      path,
      text === undefined ? { type: 'absent' } : { type: 'file', bytes: Buffer.from(text) },
    ]);
    this.changed = new Set(texts.keys());
    const inner = overlayHost(new Map(overlaid));
    this.host = Object.assign(Object.create(inner) as FolderHost, {
      readText: (path: string, name = path) => {
        this.paths.set(name, path);
        return inner.readText(path, name);
      },
    });
  }

  pathOf(name: string): string {
    return this.host.realpath(this.paths.get(name) ?? name) ?? resolve(name);
  }

  documents(file: string, text = this.host.readText(file).text): YamlDocument[] {
    let documents = this.parsed.get(text);
    if (!documents) this.parsed.set(text, (documents = parseFile(file, text)));
    return documents;
  }

  /** Names that the resources of one build have in every tree, whatever they are called. */
  keysOf(items: readonly Item[]): Map<Resource, string> {
    const counts = new Map<string, number>();
    return new Map(
      items.map((item) => {
        const key = this.sourceKey(item);
        const count = counts.get(key) ?? 0;
        counts.set(key, count + 1);
        // A base may be used twice.
        return [item.value, count === 0 ? key : `${key}${count}`];
      }),
    );
  }

  sourceKey({ origin, isNew, value }: Item): string {
    if (!origin) return keyInFile('', value);
    let key = this.keys.get(origin);
    if (key !== undefined) return key;
    const path = this.pathOf(origin.file);
    const read = isNew ? undefined : valueAt(origin.document.value, origin.path);
    key = isMap(read)
      ? keyInFile(path, read as Resource)
      : JSON.stringify([path, value.kind, ...origin.path]);
    this.keys.set(origin, (key = this.formerKeys.get(key) ?? key));
    return key;
  }
}
