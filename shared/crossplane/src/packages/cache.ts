import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { reasonOf, replaceFile } from '@krm-fleet/host-node';
import { expandHome, type Repository } from '@krm-fleet/oci';
import { InputError } from '@krm-fleet/runtime';
import { clone } from '@krm-fleet/yaml';
import type { Package } from './store.ts';

/** Crossplane's, so that a CI job which keeps that folder keeps ours too. */
const DEFAULT_CACHE_DIR = '~/.crossplane/cache';
const FORMAT = 1;
const TAGS = 'tags';
const PACKAGE = '.package';
const CHECKSUM_BYTES = 32;

/**
 * Each file is a checksum and then a value, and is replaced whole. So runs can share the folder without
 * locks, and a damaged file is merely a miss. V8's format is quick to read and, unlike JSON, keeps bigints.
 */
export class Cache {
  /** Ours alone, so cleaning cannot delete anything else in the folder that the user named. */
  readonly folder: string;

  constructor(cacheDir = DEFAULT_CACHE_DIR) {
    this.folder = join(expandHome(cacheDir), 'krm-fleet-packages');
  }

  clean(): void {
    if (list(this.folder).length === 0) return;
    try {
      rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
    } catch (error) {
      throw InputError.at({ file: this.folder }, 'unwritable', `cannot clean the cache: ${reasonOf(error)}`);
    }
  }

  readPackage(repository: Repository, version: string): Package | undefined {
    // The copy's maps inherit nothing, like those of a package that was just parsed.
    return clone(this.read(repository, version + PACKAGE) as Package | undefined);
  }

  writePackage(repository: Repository, content: Package): void {
    this.write(repository, content.version + PACKAGE, content);
  }

  readTags(repository: Repository): string[] {
    return (this.read(repository, TAGS) ?? []) as string[];
  }

  writeTags(repository: Repository, tags: string[]): void {
    this.write(repository, TAGS, tags);
  }

  versions(repository: Repository): string[] {
    const files = list(this.folderOf(repository)).filter((file) => file.endsWith(PACKAGE));
    return files.map((file) => file.slice(0, -PACKAGE.length));
  }

  private folderOf({ name }: Repository): string {
    const hash = createHash('sha256').update(name).digest('hex');
    return join(this.folder, `${posix.basename(name).slice(0, 64)}-${hash.slice(0, 16)}`);
  }

  private pathOf(repository: Repository, file: string): string {
    return join(this.folderOf(repository), encodeURIComponent(file));
  }

  private read(repository: Repository, file: string): unknown {
    try {
      const bytes = readFileSync(this.pathOf(repository, file));
      const body = bytes.subarray(CHECKSUM_BYTES);
      return checksum(repository, file, body).equals(bytes.subarray(0, CHECKSUM_BYTES))
        ? deserialize(body)
        : undefined;
    } catch {
      return undefined;
    }
  }

  private write(repository: Repository, file: string, value: unknown): void {
    const [path, body] = [this.pathOf(repository, file), serialize(value)];
    mkdirSync(dirname(path), { recursive: true });
    replaceFile(path, Buffer.concat([checksum(repository, file, body), body]));
  }
}

/** The name counts, since `V1` and `v1` are one file on some systems. */
function checksum({ name }: Repository, file: string, body: Buffer): Buffer {
  return createHash('sha256').update(`${FORMAT} ${name} ${file}\n`).update(body).digest();
}

function list(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
