import { InputError } from '@krm-fleet/sdk';
import type { PartOptions } from './schema.ts';

/** Where a part that an earlier run wrote is looked for. */
export type Search = 'nowhere' | 'at its index' | 'anywhere';

/** Writes `part` into delimited text, unless the search finds it there already. */
export function writePart(
  text: string,
  part: string,
  delimiter: string,
  options: PartOptions,
  search: Search,
): string {
  const { index = 0, indexFromEnd } = options;
  const parts = text.split(delimiter);
  // A part may hold the delimiter.
  const pieces = part.split(delimiter);
  const isAt = (start: number): boolean => pieces.every((piece, offset) => parts[start + offset] === piece);
  const isLonger = parts.length > pieces.length;
  const once = search !== 'nowhere';
  const lengthens = indexFromEnd === undefined && (index < 0 || index >= parts.length);
  if (search === 'anywhere' && lengthens && isLonger && parts.some((_, start) => isAt(start))) return text;
  if (indexFromEnd !== undefined) {
    if (indexFromEnd > parts.length)
      throw new InputError(`indexFromEnd is ${indexFromEnd}, but the field has ${parts.length} part(s)`);
    if (once && isAt(parts.length - indexFromEnd - pieces.length + 1)) return text;
    parts[parts.length - indexFromEnd] = part;
  } else if (index < 0) {
    if (once && isLonger && isAt(0)) return text;
    parts.unshift(part);
  } else {
    const isLast = isLonger && isAt(parts.length - pieces.length) && index > parts.length - pieces.length;
    if (once && (isAt(index) || isLast)) return text;
    parts[Math.min(index, parts.length)] = part;
  }
  return parts.join(delimiter);
}
