import { SCALAR_STYLE } from 'js-yaml';
import type { Edits } from './edits.ts';
import { blockEntries, blockValue, flowValue, suitsLiteral } from './emit.ts';
import { isBlockScalar, isCollection, type CollectionNode, type Node, type ScalarNode } from './nodes.ts';
import { quoteOf, type Neighbours } from './style.ts';
import { beforeBreak, column, indentBefore, isBlank, lineEnd, lineStart, nextLineStart } from './text.ts';
import { child, isContainer, type Container, type Key } from './value.ts';

/** Changes the entries of an indented map or list. */
export class BlockEditor {
  /** Set when the unterminated last line goes: a `|` block above it would lose its own line break. */
  needsFinalBreak = false;

  constructor(
    private readonly text: string,
    private readonly edits: Edits,
    private readonly neighbours: Neighbours,
  ) {}

  /** Returns whether the node's anchor is still there. */
  replace(parent: CollectionNode, node: Node, container: Container, key: Key): boolean {
    const value = child(container, key);
    if (node.type === 'scalar' && typeof value === 'string' && this.editLiteral(node, value)) return true;

    const endOfLine = lineEnd(this.text, node.end);
    const at = column(this.text, parent.start);
    const style = this.neighbours.block(parent, this.literalFits(endOfLine, at));
    if (node.type === 'scalar' && typeof node.value === 'string') style.quote = quoteOf(node);
    const staysFlow = isCollection(node) && node.flow && node.children.length > 0;
    const written =
      staysFlow && isContainer(value)
        ? ` ${flowValue(container, key, this.neighbours.flow(node))}`
        : blockValue(container, key, at, style);

    // The first line goes where the old value stood, so that a comment stays beside it.
    const firstLine = written.slice(0, lineEnd(written, 0));
    const end = isCollection(node) && !node.flow ? endOfLine : node.end;
    // Only a block's header may stand on a line of its own with no more indentation than its key.
    const isUnindented = isBlockScalar(node) && column(this.text, node.start) <= at;
    const inPlace =
      node.type === 'scalar' && !node.tagged && node.start < node.end && !isContainer(value) && !isUnindented;
    if (inPlace) this.edits.replace(node.start, end, firstLine.slice(1));
    else this.edits.replace(node.slot, end, firstLine);
    if (firstLine !== written) this.edits.insert(endOfLine, written.slice(firstLine.length));
    return inPlace;
  }

  insertAfter(parent: CollectionNode, previous: Node, container: Container, keys: Key[]): void {
    const offset = lineEnd(this.text, previous.end);
    const at = column(this.text, parent.start);
    const style = this.neighbours.block(parent, this.literalFits(offset, at));
    this.edits.insert(offset, style.lineBreak + ' '.repeat(at) + blockEntries(container, keys, at, style));
  }

  insertBefore(parent: CollectionNode, next: Node, container: Container, keys: Key[]): void {
    const at = column(this.text, parent.start);
    const style = this.neighbours.block(parent, true);
    this.edits.insert(next.lead, blockEntries(container, keys, at, style) + style.lineBreak + ' '.repeat(at));
  }

  /** Removes the entries from `first` to `last`, which stand between `previous` and `next`. */
  remove(parent: CollectionNode, first: Node, last: Node, previous?: Node, next?: Node): void {
    if (indentBefore(this.text, first.lead) === undefined) {
      // The entry shares its line with a dash, which the next one takes over.
      const end = lineEnd(this.text, last.end);
      const adjacent = next !== undefined && this.text.slice(end, next.lead).trim() === '';
      this.edits.replace(first.lead, adjacent ? next.lead : end, '');
      return;
    }
    const blankLinesToo = previous !== undefined && this.keepsBlankLines(previous);
    const end = this.swallowable(last.end, column(this.text, parent.start), blankLinesToo);
    const start = lineStart(this.text, first.lead);
    if (!previous) return this.edits.replace(start, end, '');
    // In two parts, because an outer collection may insert at the end of the last entry's line.
    const endOfLine = lineEnd(this.text, last.end);
    this.edits.replace(beforeBreak(this.text, start), endOfLine, '');
    this.edits.replace(endOfLine, beforeBreak(this.text, end), '');
    if (beforeBreak(this.text, end) === this.text.length) this.needsFinalBreak = true;
  }

  private literalFits(endOfLine: number, at: number): boolean {
    if (endOfLine === this.text.length) return false;
    return this.swallowable(endOfLine, at, false) === nextLineStart(this.text, endOfLine);
  }

  /** The end of the comments and blank lines after `offset` that a `|` block above would take as its text. */
  private swallowable(offset: number, at: number, blankLinesToo: boolean): number {
    let end = nextLineStart(this.text, offset);
    for (let start = end; start < this.text.length; start = nextLineStart(this.text, start)) {
      let first = start;
      while (isBlank(this.text.charCodeAt(first))) first++;
      const blank = first === lineEnd(this.text, first);
      const deeper = first - start > at || this.text.slice(start, first).includes('\t');
      if (!blank && !(deeper && this.text[first] === '#')) break;
      if (deeper || blankLinesToo) end = nextLineStart(this.text, start);
    }
    return end;
  }

  private keepsBlankLines(node: Node): boolean {
    if (!isCollection(node)) return /^[|>]\d?\+/.test(this.text.slice(node.start, node.start + 3));
    return !node.flow && node.children.some((inner) => this.keepsBlankLines(inner));
  }

  /** Rewrites only the lines of a `|` block that differ. False if the new text needs another header. */
  private editLiteral(node: ScalarNode, value: string): boolean {
    if (node.style !== SCALAR_STYLE.LITERAL_BLOCK || node.tagged || typeof node.value !== 'string')
      return false;
    const [oldBody, newBody] = [withoutFinalBreaks(node.value), withoutFinalBreaks(value)];
    if (node.value.slice(oldBody.length) !== value.slice(newBody.length)) return false;
    if (!suitsLiteral(oldBody.replace(/^\n+/, '')) || !suitsLiteral(newBody.replace(/^\n+/, '')))
      return false;

    const start = nextLineStart(this.text, node.start);
    const source = this.text.slice(start, node.end).split(/\r\n?|\n/);
    const [oldLines, newLines] = [oldBody.split('\n'), newBody.split('\n')];
    const indent = /^ */.exec(source[oldLines.findIndex((line) => line !== '')] ?? '')?.[0] ?? '';
    const lines = newLines.map((line, index) => {
      const twin = [index, index + oldLines.length - newLines.length].find((old) => oldLines[old] === line);
      return twin === undefined ? line && indent + line : source[twin];
    });
    this.edits.replace(
      start,
      node.end,
      [...lines, ...source.slice(oldLines.length)].join(this.neighbours.lineBreak),
    );
    return true;
  }
}

function withoutFinalBreaks(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\n') end--;
  return text.slice(0, end);
}
