import { alignItems } from './align.ts';
import { CommentWriter, type Place } from './comment-writer.ts';
import type { Edits } from './edits.ts';
import { addTo } from './multimap.ts';
import { isBlockScalar, isCollection, type CollectionNode, type Node } from './nodes.ts';
import { parseYaml } from './parse.ts';
import { column, indentBefore, lineEnd } from './text.ts';
import { child, isMap, keysOf, type Key, type Value } from './value.ts';

/** Between two values stand only keys, punctuation, anchors, tags and comments. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|'[^']*'|#[^\r\n]*|[^\s,[\]{}]+/gs;

/**
 * Puts back each comment that `edits` wrote over, at the entry that it stood by, wherever that is now.
 * Only the comments inside a removed entry, or at the end of its line, stay gone.
 */
export function restoreComments(text: string, root: Node, value: Value, edits: Edits): string {
  const edited = edits.applyTo(text);
  const erased = edits.erased('#', text);
  const newRoot = erased.size > 0 ? parseYaml(edited).find((document) => document.root) : undefined;
  if (!newRoot?.root) return edited;
  const writer = new CommentWriter(newRoot.text);
  new CommentFinder(text, erased, writer).run(root, value, { node: newRoot.root, parent: undefined });
  return (
    edited.slice(0, newRoot.offset) + writer.result() + edited.slice(newRoot.offset + newRoot.text.length)
  );
}

/** Walks the old nodes in the order of the text, beside the data and the new nodes. */
class CommentFinder {
  private cursor = 0;
  /** The entry whose line the cursor is on. Undefined if it was removed. */
  private current: Place | undefined;
  /** A comment to the right of this column is still inside a removed entry. */
  private removedColumn = Infinity;
  /** Comments on lines of their own, which wait for the next entry that is left. */
  private waiting: string[] = [];

  constructor(
    private readonly text: string,
    private readonly erased: ReadonlySet<number>,
    private readonly writer: CommentWriter,
  ) {}

  run(root: Node, value: Value, place: Place): void {
    this.cursor = root.head;
    this.current = place;
    this.visit(root, value, place);
    this.scanTo(this.text.length);
    this.writer.below(place, this.waiting);
  }

  private visit(node: Node, value: Value, place: Place): void {
    this.scanTo(node.start);
    if (isBlockScalar(node)) {
      const header = this.text.slice(node.start, lineEnd(this.text, node.start));
      if (header.includes('#')) this.found(node.start + header.indexOf('#'));
    } else if (isCollection(node)) {
      this.visitEntries(node, value, place);
      this.scanTo(node.end);
      this.writer.below(place, this.waiting.splice(0));
      if (node.flow) this.current = place;
    }
    this.cursor = node.end;
  }

  private visitEntries(node: CollectionNode, value: Value, place: Place): void {
    const keys =
      node.type === 'list'
        ? newIndexes(node.children, value)
        : node.children.map((entry) => newKey(entry, value));
    const places = new Map<Key | undefined, Place>();
    if (isCollection(place.node)) {
      for (const [index, inner] of place.node.children.entries())
        places.set(place.node.type === 'list' ? index : inner.key, { node: inner, parent: place });
    }
    node.children.forEach((entry, position) => {
      const key = keys[position];
      this.scanTo(entry.lead);
      if (key === undefined) return this.skipRemoved(node, entry);
      const inner = places.get(entry.keyNode === 'merge' && places.has('<<') ? '<<' : key) ?? place;
      this.writer.above(inner, this.waiting.splice(0));
      this.current = inner;
      this.removedColumn = Infinity;
      if (entry.keyNode !== 'merge') this.visit(entry, child(value, key) ?? null, inner);
      else if (entry.type === 'list') this.visit(entry, entry.value, inner);
      else this.visit(entry, value, place);
      if (entry.keyNode === 'merge' && !(isCollection(entry) && !entry.flow)) this.current = inner;
    });
  }

  private skipRemoved(parent: CollectionNode, entry: Node): void {
    this.cursor = entry.end;
    if (!parent.flow) this.removedColumn = column(this.text, parent.start);
    if (!parent.flow || indentBefore(this.text, entry.lead) !== undefined) this.current = undefined;
  }

  private scanTo(end: number): void {
    if (end <= this.cursor) return;
    for (const token of this.text.slice(this.cursor, end).matchAll(TOKEN))
      this.found(this.cursor + token.index);
    this.cursor = end;
  }

  private found(offset: number): void {
    if (!this.erased.has(offset)) return;
    const comment = this.text.slice(offset, lineEnd(this.text, offset));
    const indent = indentBefore(this.text, offset);
    if (indent === undefined) {
      if (this.current) this.writer.beside(this.current, comment);
    } else if (indent.length <= this.removedColumn) this.waiting.push(comment);
  }
}

/** The entry's key if it is still there. A merge stands for the first key that it brought in. */
function newKey(entry: Node, map: Value): Key | undefined {
  if (entry.keyNode !== 'merge') return child(map, entry.key) === undefined ? undefined : entry.key;
  const sources = Array.isArray(entry.value) ? entry.value : [entry.value];
  return (
    sources
      .filter(isMap)
      .flatMap(keysOf)
      .find((key) => child(map, key) !== undefined) ?? '<<'
  );
}

/** Each item's index now, also if it has moved. */
function newIndexes(items: Node[], list: Value): (number | undefined)[] {
  if (!Array.isArray(list)) return [];
  const held = new Map(list.map((item, index) => [item, index]));
  const aligned = alignItems(items, list);
  const indexes = items.map(
    (item, position) => (isCollection(item) ? held.get(item.value) : undefined) ?? aligned[position],
  );
  const taken = new Set(indexes);
  const free = new Map<unknown, number[]>();
  list.forEach((item, index) => {
    if (taken.has(index)) return;
    addTo(free, identity(item), index);
  });
  return items.map((item, position) => indexes[position] ?? free.get(identity(item.value))?.shift());
}

/** A patch may move a copy of an item, which is then known by its name. */
function identity(item: Value): unknown {
  return child(item, 'name') ?? item;
}
