// Strings count in code points, and split and replace as Go's do. @bufbuild/cel's extension does neither.
import { spend, spendOnSearch, spendOnText } from '../budget.ts';
import { fail, itemsOf, listOf, type List } from '../values/value.ts';
import { bytes, define, int, list, string, type Overload } from './define.ts';

/** Indexable by code point. */
function pointsOf(text: string): string | string[] {
  if (!/[\ud800-\udfff]/.test(text)) return text;
  spend(text.length / 4);
  return Array.from(text);
}

function substring(text: string, start: bigint, end?: bigint): string {
  const points = pointsOf(text);
  if (end !== undefined && start > end) fail(`invalid substring range. start: ${start}, end: ${end}`);
  for (const index of [start, end ?? 0n])
    if (index < 0 || index > points.length) fail(`index out of range: ${index}`);
  const part = points.slice(Number(start), Number(end ?? points.length));
  return typeof part === 'string' ? part : part.join('');
}

const sizeOf = (text: string): bigint => BigInt(pointsOf(text).length);

function charAt(text: string, index: bigint): string {
  return substring(text, index, index === sizeOf(text) ? index : index + 1n);
}

function search(method: 'indexOf' | 'lastIndexOf', text: string, part: string, from?: bigint): bigint {
  const size = sizeOf(text);
  if (part === '') return from ?? (method === 'indexOf' ? 0n : size);
  if (from !== undefined && from < 0) fail(`index out of range: ${from}`);
  if (from !== undefined && from >= size) return -1n;
  spendOnSearch(text, part, method === 'lastIndexOf');
  const found = text[method](part, from === undefined ? undefined : substring(text, 0n, from).length);
  return found < 0 ? -1n : sizeOf(text.slice(0, found));
}

/** At most `limit` parts, the last of which holds the rest. */
function split(text: string, separator: string, limit = -1n): string[] {
  spendOnSearch(text, separator);
  const parts = separator === '' ? Array.from(text) : text.split(separator);
  spend(parts.length / 4);
  if (limit < 0 || limit >= parts.length) return parts;
  const kept = Number(limit) - 1;
  return kept < 0 ? [] : [...parts.slice(0, kept), parts.slice(kept).join(separator)];
}

function joinTexts(parts: string[], separator: string): string {
  spendOnText(parts.reduce((length, part) => length + part.length + separator.length, 0));
  return parts.join(separator);
}

function replace(text: string, old: string, replacement: string, limit = -1n): string {
  if (old !== '') return joinTexts(split(text, old, limit < 0 ? limit : limit + 1n), replacement);
  if (limit === 0n) return text;
  const parts = ['', ...split(text, '', limit)];
  return joinTexts(limit < 0 || limit > sizeOf(text) ? [...parts, ''] : parts, replacement);
}

function join(items: List, separator = ''): string {
  return joinTexts(
    itemsOf(items).map((item) => (string(item) ? item : fail('join: invalid input'))),
    separator,
  );
}

function trim(text: string): string {
  const isSpace = (index: number): boolean => /\p{White_Space}/u.test(text.charAt(index));
  let [start, end] = [0, text.length];
  while (isSpace(start)) start++;
  while (end > start && isSpace(end - 1)) end--;
  spend((start + text.length - end) / 4);
  return text.slice(start, end);
}

function changeAscii(text: string, change: (part: string) => string): string {
  if (Buffer.byteLength(text) === text.length) return change(text);
  spend(text.length / 2);
  return text.replace(/[A-Za-z]+/g, change);
}

const ESCAPES = new Map(
  Array.from('\x07\b\f\n\r\t\v\\"', (raw, index) => [raw, `\\${'abfnrtv\\"'.charAt(index)}`]),
);

export function quote(text: string): string {
  spend(text.length / 2);
  return `"${Array.from(text, (character) => ESCAPES.get(character) ?? character).join('')}"`;
}

export const strings = (): Overload[] => [
  define('size', [string], sizeOf),
  define('.size', [string], sizeOf),
  define('.size', [bytes], ({ length }) => BigInt(length)),
  define('.contains', [string, string], (text, part) => {
    spendOnSearch(text, part);
    return text.includes(part);
  }),
  define('.charAt', [string, int], charAt),
  ...(['indexOf', 'lastIndexOf'] as const).flatMap((method) => [
    define(`.${method}`, [string, string], (text, part) => search(method, text, part)),
    define(`.${method}`, [string, string, int], (text, part, from) => search(method, text, part, from)),
  ]),
  define('.lowerAscii', [string], (text) => changeAscii(text, (part) => part.toLowerCase())),
  define('.upperAscii', [string], (text) => changeAscii(text, (part) => part.toUpperCase())),
  define('.replace', [string, string, string], (text, old, replacement) => replace(text, old, replacement)),
  define('.replace', [string, string, string, int], (text, old, replacement, limit) =>
    replace(text, old, replacement, limit),
  ),
  define('.split', [string, string], (text, separator) => listOf(split(text, separator))),
  define('.split', [string, string, int], (text, separator, limit) => listOf(split(text, separator, limit))),
  define('.substring', [string, int], (text, start) => substring(text, start)),
  define('.substring', [string, int, int], (text, start, end) => substring(text, start, end)),
  define('.trim', [string], trim),
  define('.join', [list], (items) => join(items)),
  define('.join', [list, string], (items, separator) => join(items, separator)),
  define('strings.quote', [string], quote),
];
