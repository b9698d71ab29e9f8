import { Edits } from './edits.ts';
import { isBlockScalar, isCollection, type Node } from './nodes.ts';
import { column, lineBreakOf, lineEnd, lineStart } from './text.ts';

/** Where an entry stands in the edited text. */
export interface Place {
  node: Node;
  parent: Place | undefined;
}

/** Adds comments to a text, only where they cannot end up inside a scalar. */
export class CommentWriter {
  private readonly edits = new Edits();
  private readonly commented = new Set<number>();
  private readonly lineBreak: string;

  constructor(private readonly text: string) {
    this.lineBreak = lineBreakOf(text);
  }

  beside(place: Place, comment: string): void {
    const { node } = place;
    const isBlock = isCollection(node) && !node.flow;
    const from = isBlock ? node.slot : isBlockScalar(node) ? node.start : node.end;
    const end = lineEnd(this.text, from);
    const isFree = /^(?:[ \t,\]}]*|[ \t]*(?:&[\w-]+|[|>][-+\d]*)[ \t]*)$/.test(this.text.slice(from, end));
    if (!isFree || this.commented.has(end) || (isBlock && !place.parent)) return this.above(place, [comment]);
    this.commented.add(end);
    this.edits.insert(end, ` ${comment}`);
  }

  above(place: Place, comments: string[]): void {
    if (comments.length === 0) return;
    const start = lineStart(this.text, place.node.lead);
    const indent = /^([ \t]*)(?:[-?:] +)*$/.exec(this.text.slice(start, place.node.lead))?.[1];
    if (indent !== undefined)
      for (const comment of comments) this.edits.insert(start, indent + comment + this.lineBreak);
    else if (place.parent) this.above(place.parent, comments);
    else this.below(place, comments);
  }

  below(place: Place, comments: string[]): void {
    if (comments.length === 0) return;
    const { node, parent } = place;
    if (parent && isCollection(parent.node) && parent.node.flow) return this.below(parent, comments);
    const indent = column(this.text, isCollection(node) && !node.flow ? node.start : node.lead);
    const end = lineEnd(this.text, node.end);
    // A comment added beside the entry from now on would follow these.
    this.commented.add(end);
    for (const comment of comments) this.edits.insert(end, this.lineBreak + ' '.repeat(indent) + comment);
  }

  result(): string {
    return this.edits.applyTo(this.text);
  }
}
