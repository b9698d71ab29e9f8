import { closeSync, fstatSync, openSync, readSync, writeSync, type BigIntStats } from 'node:fs';
import { InputError } from '@krm-fleet/kubernetes';
import { MAX_INPUT_BYTES, STDIN, tooLarge, type Encoding, type Text } from '@krm-fleet/runtime';
import { pipes, reserve } from './heap.ts';
import { tuneOptimizerFor } from './optimizer.ts';

const CHUNK_BYTES = 2 ** 16;

const ENCODING_BY_BOM: Record<string, Encoding> = { efbb: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' };

export function decode(bytes: Buffer, file: string): Text {
  const marked = ENCODING_BY_BOM[bytes.toString('hex', 0, 2)];
  const encoding = marked ?? 'utf-8';
  try {
    return {
      text: new TextDecoder(encoding, { fatal: true }).decode(bytes),
      encoding,
      bom: marked !== undefined,
    };
  } catch {
    throw InputError.at({ file }, 'unreadable', `is not valid ${encoding.toUpperCase()}; save it as UTF-8`);
  }
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

const REASONS: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission denied',
  ENOSPC: 'the disk is full',
  EROFS: 'the file system is read-only',
};

/** A system error in plain words. */
export function reasonOf(error: unknown): string {
  return REASONS[errorCode(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
}

/** Reads a file, or standard input for `-`. `name` is what messages call it. Throws InputError. */
export function readText(path: string, name = path === '-' ? STDIN : path): Text {
  const bytes = readBytes(path, name);
  tuneOptimizerFor(bytes.length);
  return decode(bytes, name);
}

export function readBytes(path: string, name = path): Buffer {
  const handedOver = pipes.get(path);
  if (handedOver) return Buffer.from(handedOver.buffer, handedOver.byteOffset, handedOver.length);
  let bytes: Buffer | undefined;
  let isPipe = path === '-';
  try {
    const fd = path === '-' ? 0 : openSync(path, 'r');
    try {
      const stats = statOf(fd);
      isPipe ||= !stats.isFile();
      bytes = readUpToLimit(fd, Number(stats.size));
    } finally {
      if (path !== '-') closeSync(fd);
    }
  } catch (error) {
    throw InputError.at({ file: name }, 'unreadable', `cannot be read: ${reasonOf(error)}`);
  }
  if (!bytes) throw tooLarge(name);
  if (isPipe) {
    pipes.set(path, bytes);
    reserve(bytes.length);
  }
  return bytes;
}

/** After a plain stat of a pipe, Node 20's `realpathSync`, and so its `require`, stop following links. */
function statOf(fd: number): BigIntStats {
  return fstatSync(fd, { bigint: true });
}

export function hasPipedInput(): boolean {
  return !statOf(0).isCharacterDevice();
}

function readUpToLimit(fd: number, size: number): Buffer | undefined {
  if (size > MAX_INPUT_BYTES) return undefined;
  const chunks: Buffer[] = [];
  let room = Buffer.allocUnsafe(size > 0 ? size + 1 : CHUNK_BYTES);
  for (let total = 0; total <= MAX_INPUT_BYTES;) {
    const count = whenReady(() => readSync(fd, room));
    if (count === 0) return Buffer.concat(chunks);
    chunks.push(room.subarray(0, count));
    room = count < room.length ? room.subarray(count) : Buffer.allocUnsafe(CHUNK_BYTES);
    total += count;
  }
  return undefined;
}

/** Writes all of `text` before it returns, or throws. Node's own streams can drop the end of a short write. */
export function writeAll(fd: 1 | 2, text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) done += whenReady(() => writeSync(fd, bytes, done));
}

/** A pipe that another program made non-blocking answers EAGAIN until its other end catches up. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
