import { closeSync, fstatSync, openSync, readSync, writeSync, type BigIntStats } from 'node:fs';
import type * as Tty from 'node:tty';
import { MAX_INPUT_BYTES, decodeText, errorCode, nameOf, tooLarge, unreadable } from '@krm-fleet/runtime';
import type { Text } from '@krm-fleet/runtime';
import { pipes, reserve } from './heap.ts';
import { tuneOptimizerFor } from './optimizer.ts';

const CHUNK_BYTES = 2 ** 16;

export function decode(bytes: Uint8Array, file: string): Text {
  return decodeText(bytes, file, (_, encoding) => {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      return undefined;
    }
  });
}

/** Reads a file, or standard input for `-`. `name` is what messages call it. Throws InputError. */
export function readText(path: string, name = nameOf(path)): Text {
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
    throw unreadable(name, error);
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

export function isTerminal(fd: 1 | 2): boolean {
  // node:tty loads Node's streams and sockets, which a run into a pipe or a file need not pay for.
  if (process.env.TERM === 'dumb' || !statOf(fd).isCharacterDevice()) return false;
  return (require('node:tty') as typeof Tty).isatty(fd);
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
