// Built on the language alone: QuickJS has no TextEncoder, TextDecoder or Buffer.
/// <reference lib="es2024.string" />
import { fromByteArray, toByteArray } from 'base64-js';
import { isBase64 } from '../is-base64.ts';

/** A call takes only so many arguments. */
const BYTES_AT_ONCE = 2 ** 13;
const NOT_ASCII = /[^\0-\x7f]+/g;

/** Half of a surrogate pair has no UTF-8, and becomes U+FFFD. */
export function utf8Bytes(text: string): Uint8Array {
  const latin1 = text.replace(NOT_ASCII, (run) => unescape(encodeURIComponent(run.toWellFormed())));
  const bytes = new Uint8Array(latin1.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = latin1.charCodeAt(at);
  return bytes;
}

/** Undefined unless the bytes are UTF-8. A BOM stays. */
export function utf8Text(bytes: Uint8Array): string | undefined {
  let latin1 = '';
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE)
    latin1 += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + BYTES_AT_ONCE)) as string;
  try {
    return latin1.replace(NOT_ASCII, (run) => decodeURIComponent(escape(run)));
  } catch {
    return undefined;
  }
}

/** Undefined unless this is base64, and of UTF-8 text. */
export function decodeBase64(text: string): string | undefined {
  return isBase64(text) ? utf8Text(toByteArray(text.replace(/[\r\n]/g, ''))) : undefined;
}

export function encodeBase64(content: string | Uint8Array): string {
  return fromByteArray(typeof content === 'string' ? utf8Bytes(content) : content);
}
