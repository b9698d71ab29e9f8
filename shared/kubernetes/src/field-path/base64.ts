import { isUtf8 } from 'node:buffer';

/** Line breaks do not count: kustomize's secretGenerator wraps long values. */
export function isBase64(text: string): boolean {
  const letters = text.replace(/[\r\n]/g, '');
  return letters.length % 4 === 0 && !/[^A-Za-z0-9+/]/.test(letters.replace(/==?$/, ''));
}

/** Undefined unless this is base64, and of UTF-8 text. */
export function decodeBase64(text: string): string | undefined {
  const bytes = isBase64(text) ? Buffer.from(text, 'base64') : undefined;
  return bytes && isUtf8(bytes) ? bytes.toString() : undefined;
}

export function encodeBase64(text: string): string {
  return Buffer.from(text).toString('base64');
}
