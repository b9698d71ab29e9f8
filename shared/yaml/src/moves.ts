import { knownIndexes } from './align.ts';
import { Edits } from './edits.ts';
import { YamlError } from './errors.ts';
import { isCollection, type CollectionNode, type Node } from './nodes.ts';
import { parseYaml } from './parse.ts';
import { beforeBreak, column, indentBefore, lineEnd, lineStart, nextLineStart } from './text.ts';
import type { Value } from './value.ts';

type Span = [start: number, end: number];

/** Puts the text of list items that have changed places into their new order, with its comments and quotes. */
export class Moves {
  private readonly edits = new Edits();
  private readonly orders = new Map<Node, Node[]>();

  constructor(private readonly text: string) {}

  /** Whether the list's items are to move. What is within them must then wait for the moved text. */
  plan(list: CollectionNode, items: readonly Value[]): boolean {
    const { children } = list;
    const known = knownIndexes(children, items).flatMap((index, from) =>
      index === undefined ? [] : [{ from, index }],
    );
    const sorted = known.toSorted((a, b) => a.index - b.index);
    const spans = sorted.some((each, at) => each !== known[at]) && this.spansOf(list);
    if (!spans) return false;
    const order = [...children];
    for (const [at, { from }] of sorted.entries()) {
      const to = known[at]?.from ?? from;
      order[to] = children[from] as Node;
      this.edits.replace(...(spans[to] as Span), this.text.slice(...(spans[from] as Span)));
    }
    this.orders.set(list, order);
    return true;
  }

  get arePlanned(): boolean {
    return this.orders.size > 0;
  }

  /** Undefined if the moved text would mean something else, as when an alias passes its anchor. */
  apply(root: Node): { text: string; root: Node } | undefined {
    const text = this.edits.applyTo(this.text);
    try {
      const [moved] = parseYaml(text, { wrapperDepth: 2, onDuplicateKey: () => 'last' });
      return moved?.root && moved.text === text && this.link(root, moved.root)
        ? { text, root: moved.root }
        : undefined;
    } catch (error) {
      if (error instanceof YamlError) return undefined;
      throw error;
    }
  }

  /** Makes the new nodes stand for the data that the old ones stood for. */
  private link(old: Node, moved: Node | undefined): boolean {
    if (old.type !== moved?.type) return false;
    if (old.type === 'scalar' && typeof moved.value === 'string' && moved.value !== old.value) return false;
    moved.value = old.value;
    if (!isCollection(old) || !isCollection(moved)) return true;
    const children = this.orders.get(old) ?? old.children;
    return (
      children.length === moved.children.length &&
      children.every((inner, at) => this.link(inner, moved.children[at]))
    );
  }

  private spansOf(list: CollectionNode): Span[] | undefined {
    const { text } = this;
    const { children } = list;
    if (list.flow)
      return text.slice(list.start, list.end).includes('#')
        ? undefined
        : children.map(({ lead, end }) => [lead, end]);
    if (indentBefore(text, list.start) === undefined) return undefined;

    const dash = column(text, list.start);
    const commentColumn = (start: number): number =>
      text.slice(start, lineEnd(text, start)).search(/(?<=^ *)#/);
    // A comment above the first item of a document is about the document.
    let floor = list.lead === list.start ? list.start : list.slot;
    return children.map((item) => {
      let [start, end] = [lineStart(text, item.lead), lineEnd(text, item.end)];
      while (start > floor) {
        const above = lineStart(text, beforeBreak(text, start));
        if (above <= floor || commentColumn(above) < 0) break;
        start = above;
      }
      while (end < text.length && commentColumn(nextLineStart(text, end)) > dash)
        end = lineEnd(text, nextLineStart(text, end));
      floor = end;
      return [start, end];
    });
  }
}
