import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { reasonOf, replaceFile } from '@krm-fleet/host-node';
import { PullError, expandHome, parseObject, send } from '@krm-fleet/oci';
import { InputError } from '@krm-fleet/runtime';
import pLimit from 'p-limit';
import type { Options } from '../options.ts';

export interface Download {
  /** The URL without its login and query, which may be secret. */
  name: string;
  text: string;
}

const MAX_BYTES = 32 * 2 ** 20;
const PARALLEL_DOWNLOADS = 6;
/** Kept for a URL that has no schema, so that a run that has been made once needs no network. */
const ABSENT = 'null';

function nameOf(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname;
}

/** Schemas at URLs, and their cache. */
export class Downloads {
  private readonly folder: string;
  private readonly texts = new Map<string, string>();
  private readonly inTurn = pLimit(PARALLEL_DOWNLOADS);
  private isWritable = true;

  constructor(
    private readonly options: Options,
    private readonly notice: (line: string) => void,
  ) {
    this.folder = join(expandHome(options.cacheDir ?? '~/.crossplane/cache'), 'krm-fleet-schemas');
    try {
      if (options.cleanCache) rmSync(this.folder, { recursive: true, force: true });
    } catch (error) {
      throw InputError.at({ file: this.folder }, 'unwritable', `cannot clean the cache: ${reasonOf(error)}`);
    }
  }

  /** Null if the URL has no schema, and undefined if it has to be fetched. */
  known(address: string): Download | null | undefined {
    const text = this.texts.get(address) ?? (this.options.updateCache ? undefined : this.cached(address));
    return text === undefined ? undefined : text === ABSENT ? null : { name: nameOf(address), text };
  }

  /** Throws InputError. */
  async fetch(address: string): Promise<void> {
    const failure = (reason: string): InputError => {
      this.inTurn.clearQueue();
      return InputError.at({}, 'unreadable', `cannot download the schema ${nameOf(address)}: ${reason}`);
    };
    const request = { url: new URL(address), maxBytes: MAX_BYTES };
    const { status, body } = await this.inTurn(() => send(request)).catch((error: unknown) => {
      throw error instanceof PullError ? failure(error.message) : error;
    });
    if (status !== 200 && status !== 404) throw failure(`the server answered ${status}`);
    // Some hosts of static pages answer every unknown path with their front page.
    const text = status === 404 ? ABSENT : body.toString().replace(/^\uFEFF/, '');
    const isPage = text.trimStart().startsWith('<');
    if (status === 200 && !isPage && !parseObject(text)) throw failure('the answer is no JSON Schema');
    this.texts.set(address, isPage ? ABSENT : text);
    // The page may also be a passing one, such as a portal's login.
    if (!isPage) this.keep(address, text);
  }

  /** A damaged file is merely a miss. */
  private cached(address: string): string | undefined {
    try {
      const text = readFileSync(this.pathOf(address), 'utf8');
      return text === ABSENT || parseObject(text) ? text : undefined;
    } catch {
      return undefined;
    }
  }

  private keep(address: string, text: string): void {
    try {
      mkdirSync(this.folder, { recursive: true });
      replaceFile(this.pathOf(address), text);
    } catch {
      if (this.isWritable) this.notice(`cannot write to ${this.folder}, so schemas are not cached`);
      this.isWritable = false;
    }
  }

  private pathOf(address: string): string {
    return join(this.folder, `${createHash('sha256').update(address).digest('hex')}.json`);
  }
}
