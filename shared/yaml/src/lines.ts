import { isCollection, type Node, type YamlDocument } from './nodes.ts';
import type { Path } from './path.ts';

export interface Position {
  line: number;
  column: number;
}

// Reports ask for many positions in one stream, then move on to the next.
let indexed = { stream: '', starts: [0] };

/** Counts from 1. */
export function positionAt(stream: string, offset: number): Position {
  if (indexed.stream !== stream) {
    const starts = Array.from(stream.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length);
    indexed = { stream, starts: [0].concat(starts) };
  }
  let low = 0;
  for (let high = indexed.starts.length; high - low > 1;) {
    const middle = (low + high) >> 1;
    if ((indexed.starts[middle] ?? 0) <= offset) low = middle;
    else high = middle;
  }
  return { line: low + 1, column: offset - (indexed.starts[low] ?? 0) + 1 };
}

/** The node that was read at `path`, or its nearest ancestor if that field is not in the text. */
export function nearestNode(root: Node, path: Path): Node {
  let node = root;
  for (const key of path) {
    if (!isCollection(node)) break;
    const next = node.type === 'list' ? node.children[Number(key)] : node.children.find((c) => c.key === key);
    if (!next) break;
    node = next;
  }
  return node;
}

export function positionOf(document: YamlDocument, path: Path): Position {
  const node = document.root && nearestNode(document.root, path);
  const offset = node === undefined ? 0 : node.key === '' ? node.head : node.lead;
  return positionAt(document.stream, document.offset + offset);
}
