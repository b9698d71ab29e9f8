import type { Path } from '@krm-fleet/yaml';
import { InputError } from '../input-error.ts';
import { withinPathLimit } from '../path-limit.ts';

export type Segment =
  /** On a list, digits are an index and `-` is the last item. `quoted` marks `[key]`. */
  | { type: 'key'; key: string; quoted?: true }
  /** `[key=value]`, or `[=value]` for a list of scalars. */
  | { type: 'match'; key: string; value: string }
  /** `*` */
  | { type: 'every' };

/** Splits at dots, but not at `\.` or within brackets. */
function split(text: string): string[] {
  const parts: string[] = [];
  let open: string[] = [];
  for (const piece of text.replace(/^\./, '').split(/(?<!\\)\./)) {
    open.push(piece.replaceAll('\\.', '.'));
    if (open[0]?.startsWith('[') && !piece.endsWith(']')) continue;
    parts.push(open.join('.'));
    open = [];
  }
  if (open.length > 0) {
    throw new InputError(`the path ${text} has a [ with no ] before a dot or the end; write a.[name=b].c`);
  }
  return parts;
}

function toSegments(parts: string[], text: string): Segment[] {
  return withinPathLimit(parts).map((part) => toSegment(part, text));
}

function toSegment(part: string, text: string): Segment {
  if (part === '' || part === '[]') throw new InputError(`the path ${text} has an empty part`);
  if (part === '*') return { type: 'every' };
  if (!part.startsWith('[')) return { type: 'key', key: part };
  const inner = part.slice(1, -1);
  const sign = inner.indexOf('=');
  if (sign < 0) return { type: 'key', key: inner, quoted: true };
  return { type: 'match', key: inner.slice(0, sign), value: inner.slice(sign + 1) };
}

/** Reads a replacement's path, such as `spec.containers.[name=app].args.0`. Throws InputError. */
export function parseFieldPath(text: string): Segment[] {
  return toSegments(split(text), text);
}

/** Reads a var's `fieldref`, which may also write an index as `ports[0]`. Throws InputError. */
export function parseVarPath(text: string): Segment[] {
  const parts = split(text).flatMap((part) => {
    const index = /\[(\d+)\]$/.exec(part);
    return index?.[1] && !part.startsWith('[') ? [part.slice(0, index.index), index[1]] : [part];
  });
  return toSegments(parts, text);
}

/** Reads a ValueAdd path, such as `spec/containers/[name=app]/image`. Throws InputError. */
export function parseSlashPath(text: string): Segment[] {
  const parts = text.split(/(?<!\\)\//).filter((part) => part !== '');
  if (parts.some((part) => part.startsWith('[') && !part.endsWith(']'))) {
    throw new InputError(`the path ${text} has a [ with no ]; write a slash within brackets as \\/`);
  }
  return toSegments(parts.length > 0 ? parts.map((part) => part.replaceAll('\\/', '/')) : [''], text);
}

/** A path in the spelling that kustomize reads too. */
export function formatFieldPath(path: Path): string {
  return path
    .map((key) => {
      const text = String(key);
      if (!text.includes('.')) return text;
      return /[=[\]]/.test(text) ? text.replaceAll('.', '\\.') : `[${text}]`;
    })
    .join('.');
}
