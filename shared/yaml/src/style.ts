import { SCALAR_STYLE } from 'js-yaml';
import type { BlockStyle, FlowStyle } from './emit.ts';
import { isCollection, type CollectionNode, type Node } from './nodes.ts';
import { canBePlain, type Quote } from './quote.ts';
import { column, indentBefore, lineBreakOf } from './text.ts';

/** Hosts add these in a style of their own, which says nothing about the author's. */
const HOST_KEY = /config\.k(?:ubernetes|8s)\.io\/|^internal\.kpt\.dev\//;

export function quoteOf(node: Node): Quote | undefined {
  if (node.type !== 'scalar') return undefined;
  if (node.style === SCALAR_STYLE.SINGLE_QUOTED) return "'";
  return node.style === SCALAR_STYLE.DOUBLE_QUOTED ? '"' : undefined;
}

/** Reads from the surrounding text how new text should look. `ancestors` runs from the root inwards. */
export class Neighbours {
  readonly lineBreak: string;
  private habit: { parent: CollectionNode; quote: Quote | undefined } | undefined;
  private readonly steps: Partial<Record<'map' | 'list', Map<CollectionNode, number | undefined>>> = {};

  constructor(
    private readonly text: string,
    private readonly ancestors: readonly CollectionNode[],
  ) {
    this.lineBreak = lineBreakOf(text);
  }

  block(parent: CollectionNode, literals: boolean): BlockStyle {
    const first = this.text[parent.start];
    return {
      lineBreak: this.lineBreak,
      step: this.nearestStep('map') ?? 2,
      listStep: () => this.nearestStep('list') ?? 0,
      literals,
      quote: this.habitIn(parent),
      keyQuote: parent.type === 'map' && this.quotesKeys(parent) ? (first as Quote) : undefined,
    };
  }

  flow(parent: CollectionNode): FlowStyle {
    const model = this.ancestors.findLast(
      (node) => node.flow && node.type === 'map' && node.children.length > 0,
    );
    const sample = model?.children[0];
    const json = sample
      ? this.text[sample.lead] === '"'
      : this.ancestors[0]?.flow === true && !this.hasBareText(parent);
    const compact = json && sample !== undefined && sample.slot === sample.head;
    const last = parent.children.at(-1);
    const indent = last && parent.flow ? indentBefore(this.text, last.lead) : undefined;
    return {
      json,
      comma: compact ? ',' : ', ',
      colon: compact ? ':' : ': ',
      quote: this.habitIn(parent),
      lines:
        json && indent !== undefined
          ? { lineBreak: this.lineBreak, indent, step: this.jsonStep() }
          : undefined,
    };
  }

  /** Remembered, since a collection may have thousands of entries that all change. */
  private habitIn(parent: CollectionNode): Quote | undefined {
    if (this.habit?.parent !== parent) this.habit = { parent, quote: habitualQuote(parent) };
    return this.habit.quote;
  }

  private hasBareText(parent: CollectionNode): boolean {
    return parent.children.some((node) => typeof node.value === 'string' && quoteOf(node) !== '"');
  }

  private jsonStep(): string {
    const first = this.ancestors[0]?.flow ? this.ancestors[0].children[0] : undefined;
    return (first && indentBefore(this.text, first.lead)) || '  ';
  }

  private quotesKeys(map: CollectionNode): boolean {
    const first = this.text[map.start];
    if (first !== '"' && first !== "'") return false;
    return map.children.length > 1 && map.children.every((entry) => this.text[entry.lead] === first);
  }

  private nearestStep(type: 'map' | 'list'): number | undefined {
    for (let level = this.ancestors.length - 1; level >= 0; level--) {
      const node = this.ancestors[level];
      const outer = this.ancestors[level - 1];
      if (!node || node.flow) continue;
      const step =
        outer?.type === 'map' && node.type === type
          ? this.stepBetween(outer, node)
          : this.stepWithin(node, type);
      if (step !== undefined) return step;
    }
    return undefined;
  }

  private stepWithin(node: CollectionNode, type: 'map' | 'list'): number | undefined {
    const known = (this.steps[type] ??= new Map<CollectionNode, number | undefined>());
    if (known.has(node)) return known.get(node);
    let step: number | undefined;
    for (const inner of node.children) {
      if (!isCollection(inner) || inner.flow) continue;
      step =
        node.type === 'map' && inner.type === type
          ? this.stepBetween(node, inner)
          : this.stepWithin(inner, type);
      if (step !== undefined) break;
    }
    known.set(node, step);
    return step;
  }

  private stepBetween(outer: CollectionNode, inner: CollectionNode): number {
    return column(this.text, inner.start) - column(this.text, outer.start);
  }
}

/** The quote around all of a collection's words, if its author quotes even where YAML needs none. */
function habitualQuote(parent: CollectionNode): Quote | undefined {
  let habit: Quote | undefined;
  for (const node of parent.children) {
    if (node.type !== 'scalar' || typeof node.value !== 'string') continue;
    if (node.style === SCALAR_STYLE.PLAIN) return undefined;
    if (canBePlain(node.value, parent.flow) && !HOST_KEY.test(node.key)) habit ??= quoteOf(node);
  }
  return habit;
}
