import { readdirSync, type Dirent } from 'node:fs';
import { nodeHost, reasonOf } from '@krm-fleet/host-node';
import { InputError, type FileStatus, type Host } from '@krm-fleet/runtime';

export interface FolderEntry {
  name: string;
  type: FileStatus['type'] | 'link';
}

/** A tree that can be searched, such as the disk or a git revision. */
export interface FolderHost extends Host {
  /** Sorted by name. Throws InputError. */
  list(folder: string): FolderEntry[];
}

function typeOf(entry: Dirent): FolderEntry['type'] {
  return entry.isFile() ? 'file' : entry.isDirectory() ? 'folder' : entry.isSymbolicLink() ? 'link' : 'other';
}

function list(folder: string): FolderEntry[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .map((entry) => ({ name: entry.name, type: typeOf(entry) }))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    throw InputError.at({ file: folder }, 'unreadable', `cannot be read: ${reasonOf(error)}`);
  }
}

export const diskHost = Object.assign(Object.create(nodeHost) as Host, { list }) satisfies FolderHost;
