import type { Edits } from './edits.ts';
import { flowEntry, flowValue } from './emit.ts';
import type { CollectionNode, Node } from './nodes.ts';
import { quoteOf, type Neighbours } from './style.ts';
import { indentBefore, lineEnd } from './text.ts';
import { child, isContainer, type Container, type Key } from './value.ts';

/** Changes the entries of a `{ }` or `[ ]` collection, and so of JSON. */
export class FlowEditor {
  constructor(
    private readonly text: string,
    private readonly edits: Edits,
    private readonly neighbours: Neighbours,
  ) {}

  /** Returns whether the node's anchor is still there. */
  replace(parent: CollectionNode, node: Node, container: Container, key: Key): boolean {
    const style = this.neighbours.flow(parent);
    if (node.type === 'scalar' && typeof node.value === 'string') style.quote = quoteOf(node);
    const inPlace =
      node.type === 'scalar' && !node.tagged && node.start < node.end && !isContainer(child(container, key));
    const start = inPlace ? node.start : node.head;
    const gap = this.text[start - 1] === ':' && (!style.json || node.start === node.end) ? ' ' : '';
    this.edits.replace(start, node.end, gap + flowValue(container, key, style));
    return inPlace;
  }

  insertAfter(
    parent: CollectionNode,
    previous: Node,
    container: Container,
    keys: Key[],
    isLast: boolean,
  ): void {
    const { separator, entries } = this.entries(parent, previous, container, keys);
    const endOfLine = isLast && separator.includes('\n') ? lineEnd(this.text, previous.end) : previous.end;
    const [commented, comma] = /^[ \t]*(,?)[ \t]*#/.exec(this.text.slice(previous.end, endOfLine)) ?? [];
    if (commented === undefined) {
      this.edits.insert(previous.end, this.gapAfter(previous) + separator + entries);
      return;
    }
    if (!comma) this.edits.insert(previous.end, `${this.gapAfter(previous)},`);
    this.edits.insert(endOfLine, separator.slice(1) + entries + comma);
  }

  insertBefore(parent: CollectionNode, next: Node, container: Container, keys: Key[]): void {
    const { separator, entries } = this.entries(parent, next, container, keys);
    this.edits.insert(next.lead, entries + separator);
  }

  remove(_parent: CollectionNode, first: Node, last: Node, previous?: Node, next?: Node): void {
    if (next) this.edits.replace(first.lead, next.lead, '');
    else if (previous) {
      this.edits.replace(previous.end, last.end, this.gapAfter(previous));
      // Its comment would be left beside the entry before it.
      const end = indentBefore(this.text, last.lead) === undefined ? last.end : lineEnd(this.text, last.end);
      const comma = /^[ \t]*(,?)[ \t]*#/.exec(this.text.slice(last.end, end))?.[1];
      if (comma !== undefined) this.edits.replace(last.end, end, comma);
    }
  }

  /** Kubernetes reads `{a:, b}` as the key "a:". */
  private gapAfter(node: Node): string {
    return node.start === node.end && node.value === null ? ' ' : '';
  }

  private entries(parent: CollectionNode, model: Node, container: Container, keys: Key[]) {
    const style = this.neighbours.flow(parent);
    const indent = indentBefore(this.text, model.lead);
    const separator = indent === undefined ? style.comma : `,${this.neighbours.lineBreak}${indent}`;
    return { separator, entries: keys.map((key) => flowEntry(container, key, style)).join(separator) };
  }
}
