/// <reference lib="es2024.string" />
import { MAX_INPUT_BYTES, decodeText, nameOf, tooLarge, unreadable } from '@krm-fleet/runtime';
import type { Encoding, Text, Write } from '@krm-fleet/runtime';
import { STANDARD_INPUT, system } from './system.ts';

/** A call takes only so many arguments. */
const UNITS_AT_ONCE = 2 ** 13;

/** What pipes have given, since they cannot be read a second time. */
const pipes = new Map<string, Uint8Array>();

export function readBytes(path: string, name = path): Uint8Array {
  const earlier = pipes.get(path);
  if (earlier) return earlier;
  let buffer: ArrayBuffer | undefined;
  try {
    buffer = system.read(path === '-' ? STANDARD_INPUT : path, MAX_INPUT_BYTES);
  } catch (error) {
    throw unreadable(name, error);
  }
  if (!buffer) throw tooLarge(name);
  const bytes = new Uint8Array(buffer);
  if (path === '-' || system.stat(path)?.type !== 'file') pipes.set(path, bytes);
  return bytes;
}

export function readText(path: string, name = nameOf(path)): Text {
  return decodeText(readBytes(path, name), name, decode);
}

function decode({ buffer, length }: Uint8Array, encoding: Encoding): string | undefined {
  if (encoding === 'utf-8') return system.utf8(buffer);
  if (length % 2 !== 0) return undefined;
  const parts: string[] = [];
  const units = new Uint16Array(buffer, 2);
  for (let start = 0; start < units.length; start += UNITS_AT_ONCE) {
    const part = units.subarray(start, start + UNITS_AT_ONCE);
    // Both amd64 and arm64 are little-endian.
    const inOrder = encoding === 'utf-16le' ? part : part.map((unit) => (unit << 8) | (unit >> 8));
    parts.push(Reflect.apply(String.fromCharCode, undefined, inOrder) as string);
  }
  const text = parts.join('');
  return text.isWellFormed() ? text : undefined;
}

/** Half of a surrogate pair has no UTF-8, and becomes U+FFFD. */
export const write: Write = (fd, text) => system.write(fd, text.toWellFormed());
