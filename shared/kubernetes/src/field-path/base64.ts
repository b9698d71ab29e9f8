import { isUtf8 } from 'node:buffer';
import { isBase64 } from '../is-base64.ts';

/** Undefined unless this is base64, and of UTF-8 text. */
export function decodeBase64(text: string): string | undefined {
  const bytes = isBase64(text) ? Buffer.from(text, 'base64') : undefined;
  return bytes && isUtf8(bytes) ? bytes.toString() : undefined;
}

export function encodeBase64(text: string): string {
  return Buffer.from(text).toString('base64');
}
