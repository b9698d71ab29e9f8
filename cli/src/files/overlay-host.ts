import { lstatSync, readlinkSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { decode } from '@krm-fleet/host-node';
import { InputError, type FileStatus, type FolderEntry } from '@krm-fleet/runtime';
import { diskHost, type FolderHost } from './folder-host.ts';

/** What stands at a path in place of what the disk has there. */
export type Overlaid =
  | { type: 'file'; bytes: Buffer; isExecutable?: boolean }
  | { type: 'link'; target: string }
  | { type: 'absent' };

/** As in Linux. */
const MAX_LINKS = 40;

/** The disk with some files changed, added or taken away. Keys are absolute, with no link among their folders. */
export function overlayHost(overlaid: ReadonlyMap<string, Overlaid>): FolderHost {
  const tree = new Tree(overlaid);
  const readBytes = (path: string, name = path): Buffer => {
    const real = tree.realpath(path);
    if (real === undefined) throw InputError.at({ file: name }, 'unreadable', 'cannot be read: no such file');
    const entry = overlaid.get(real);
    return entry?.type === 'file' ? entry.bytes : (diskHost.readBytes(real, name) as Buffer);
  };
  return Object.assign(Object.create(diskHost) as FolderHost, {
    readBytes,
    readText: (path: string, name = path) => decode(readBytes(path, name), name),
    realpath: (path: string) => tree.realpath(path),
    stat: (path: string) => tree.stat(path),
    list: (folder: string) => tree.list(folder),
  });
}

class Tree {
  /** The folders on the way to each overlaid file, with the names in them that lead there. */
  private readonly folders = new Map<string, Set<string>>();
  private readonly realPaths = new Map<string, string>();

  constructor(private readonly overlaid: ReadonlyMap<string, Overlaid>) {
    for (const [path, { type }] of overlaid) {
      for (let at = path; type !== 'absent' && dirname(at) !== at; at = dirname(at))
        this.folders.set(dirname(at), (this.folders.get(dirname(at)) ?? new Set<string>()).add(basename(at)));
    }
  }

  realpath(named: string, links = 0): string | undefined {
    const path = resolve(named);
    const known = dirname(path) === path ? path : this.realPaths.get(path);
    if (known !== undefined) return known;
    const folder = this.realpath(dirname(path), links);
    if (folder === undefined || links > MAX_LINKS) return undefined;
    const own = join(folder, basename(path));
    const type = this.typeAt(own);
    const real =
      type === 'link' ? this.realpath(resolve(folder, this.targetOf(own)), links + 1) : type && own;
    if (real !== undefined) this.realPaths.set(path, real);
    return real;
  }

  stat(path: string): FileStatus | undefined {
    const real = this.realpath(path);
    if (real === undefined) return undefined;
    const entry = this.overlaid.get(real);
    if (entry?.type === 'file') return { type: 'file', size: entry.bytes.length };
    return this.folders.has(real) ? { type: 'folder', size: 0 } : diskHost.stat(real);
  }

  list(folder: string): FolderEntry[] {
    const real = this.realpath(folder) ?? folder;
    const added = this.folders.get(real);
    const onDisk = added && diskHost.stat(real)?.type !== 'folder' ? [] : diskHost.list(real);
    const types = new Map(onDisk.map(({ name, type }) => [name, type]));
    return [...new Set([...types.keys(), ...(added ?? [])])].sort().flatMap((name) => {
      const type = this.typeAt(join(real, name), types.get(name));
      return type ? [{ name, type }] : [];
    });
  }

  /** Follows no link. */
  private typeAt(path: string, onDisk?: FolderEntry['type']): FolderEntry['type'] | undefined {
    if (this.folders.has(path)) return 'folder';
    const type = this.overlaid.get(path)?.type;
    if (type) return type === 'absent' ? undefined : type;
    try {
      return onDisk ?? (lstatSync(path).isSymbolicLink() ? 'link' : 'other');
    } catch {
      return undefined;
    }
  }

  private targetOf(link: string): string {
    const entry = this.overlaid.get(link);
    return entry?.type === 'link' ? entry.target : readlinkSync(link);
  }
}
