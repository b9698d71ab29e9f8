import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { errorCode } from '@krm-fleet/host-node';
import { extract } from 'tar-stream';
import { MAX_UNPACKED_BYTES } from './limits.ts';
import { PullError } from './pull-error.ts';
import type { Descriptor } from './image.ts';
import type { RegistryClient } from './registry.ts';

const GZIP = '1f8b';
const ZSTD = '28b52ffd';

/** By entry name. A link or a folder has no bytes. */
type Entries = Map<string, Buffer | undefined>;

function tooLarge(): PullError {
  return new PullError(`it unpacks to more than the limit of ${MAX_UNPACKED_BYTES / 2 ** 20} MiB`);
}

/** Reads the layers of one image, in memory: no entry's name ever becomes a path on disk. */
export class LayerReader {
  private room = MAX_UNPACKED_BYTES;

  constructor(private readonly client: RegistryClient) {}

  async read({ digest, size }: Descriptor, isWanted: (name: string) => boolean): Promise<Entries> {
    if (size > this.room) throw tooLarge();
    const blob = await this.client.blob(digest, size);
    if (blob.toString('hex', 0, 4) === ZSTD)
      throw new PullError('a layer is compressed with zstd; push it with gzip');
    try {
      const options = { maxOutputLength: this.room, chunkSize: 2 ** 20 };
      const tar = blob.toString('hex', 0, 2) === GZIP ? await promisify(gunzip)(blob, options) : blob;
      this.room -= tar.length;
      return await entriesOf(tar, isWanted);
    } catch (error) {
      if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE') throw tooLarge();
      throw new PullError(`the layer ${digest} is no tar archive, or is damaged`);
    }
  }
}

async function entriesOf(tar: Buffer, isWanted: (name: string) => boolean): Promise<Entries> {
  const entries: Entries = new Map();
  const archive = extract();
  archive.end(tar);
  for await (const entry of archive) {
    const name = entry.header.name.replace(/^\.?\//, '');
    const chunks: Uint8Array[] = [];
    for await (const chunk of entry) chunks.push(chunk as Uint8Array);
    if (isWanted(name)) entries.set(name, entry.header.type === 'file' ? Buffer.concat(chunks) : undefined);
  }
  return entries;
}
