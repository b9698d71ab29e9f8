import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import type { Resource } from '@krm-fleet/kubernetes';
import { failure, reasonOf } from '@krm-fleet/runtime';
import { parseValues, toJson } from '@krm-fleet/yaml';
import { sync as writeAtomically } from 'write-file-atomic';
import { expandHome } from './home.ts';
import type { Repository } from './reference.ts';
import type { Package } from './store.ts';

/** Crossplane's, so that a CI job which keeps that folder keeps ours too. */
const DEFAULT_CACHE_DIR = '~/.crossplane/cache';
const FORMAT = 1;
const TAGS = 'tags';
const PACKAGE = '.package';
/** JSON.parse would round these. */
const LONG_NUMBER = /[:,[]\s*-?\d{16}/;

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/**
 * Each file is a checksum line and then JSON, and is replaced whole. So runs can share the folder
 * without locks, and a damaged file is merely a miss.
 */
export class Cache {
  /** Ours alone, so cleaning cannot delete anything else in the folder that the user named. */
  readonly folder: string;

  constructor(cacheDir = DEFAULT_CACHE_DIR) {
    this.folder = join(expandHome(cacheDir), 'krm-fleet-packages');
  }

  clean(): void {
    if (this.list(this.folder).length === 0) return;
    try {
      rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
    } catch (error) {
      throw failure(`cannot clean the cache: ${reasonOf(error)}`, { file: this.folder });
    }
  }

  readPackage(repository: Repository, version: string): Package | undefined {
    const [head, ...definitions] = this.read(repository, version + PACKAGE);
    if (head === undefined) return undefined;
    return {
      ...(JSON.parse(head) as Omit<Package, 'definitions'>),
      definitions: definitions.map(
        (json) => (LONG_NUMBER.test(json) ? parseValues(json)[0] : JSON.parse(json)) as Resource,
      ),
    };
  }

  writePackage(repository: Repository, { definitions, ...head }: Package): void {
    this.write(repository, head.version + PACKAGE, [
      JSON.stringify(head),
      ...definitions.map((definition) => toJson(definition)),
    ]);
  }

  readTags(repository: Repository): string[] {
    return this.read(repository, TAGS).flatMap((json) => JSON.parse(json) as string[]);
  }

  writeTags(repository: Repository, tags: string[]): void {
    this.write(repository, TAGS, [JSON.stringify(tags)]);
  }

  versions(repository: Repository): string[] {
    const files = this.list(this.folderOf(repository)).filter((file) => file.endsWith(PACKAGE));
    return files.map((file) => file.slice(0, -PACKAGE.length));
  }

  private list(folder: string): string[] {
    try {
      return readdirSync(folder);
    } catch {
      return [];
    }
  }

  private folderOf({ name }: Repository): string {
    return join(this.folder, `${posix.basename(name).slice(0, 64)}-${sha256(name).slice(0, 16)}`);
  }

  private pathOf(repository: Repository, file: string): string {
    return join(this.folderOf(repository), encodeURIComponent(file));
  }

  /** The name counts, since `V1` and `v1` are one file on some systems. */
  private checksum(repository: Repository, file: string, body: string): string {
    return sha256(`${FORMAT} ${repository.name} ${file}\n${body}`);
  }

  private read(repository: Repository, file: string): string[] {
    let text: string;
    try {
      text = readFileSync(this.pathOf(repository, file), 'utf8');
    } catch {
      return [];
    }
    const body = text.slice(text.indexOf('\n') + 1);
    return text.startsWith(`${this.checksum(repository, file, body)}\n`) ? body.split('\n') : [];
  }

  private write(repository: Repository, file: string, lines: string[]): void {
    const [path, body] = [this.pathOf(repository, file), lines.join('\n')];
    mkdirSync(dirname(path), { recursive: true });
    writeAtomically(path, `${this.checksum(repository, file, body)}\n${body}`, { fsync: false });
  }
}
