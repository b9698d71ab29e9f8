import { isBase64 } from '../is-base64.ts';

export function utf8Bytes(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** Undefined unless the bytes are UTF-8. A BOM stays. */
export function utf8Text(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Undefined unless this is base64, and of UTF-8 text. */
export function decodeBase64(text: string): string | undefined {
  return isBase64(text) ? utf8Text(Buffer.from(text, 'base64')) : undefined;
}

export function encodeBase64(content: string | Uint8Array): string {
  return Buffer.from(content).toString('base64');
}
