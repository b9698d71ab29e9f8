import {
  COLLECTION_STYLE,
  EVENT_ID,
  SCALAR_STYLE,
  getScalarValue,
  type AliasEvent,
  type Event,
  type MappingEvent,
  type ScalarEvent,
  type SequenceEvent,
} from 'js-yaml';
import type { Anchors } from './aliases.ts';
import { blockScalarEnd, blockScalarStart } from './block-scalar.ts';
import { listOf, mapOf, type Reading } from './data.ts';
import { DocumentFault, MAX_DEPTH, TOO_DEEP, UNRENDERED_TEMPLATE, diagnose } from './errors.ts';
import { resolveAsKustomize } from './kustomize/schema.ts';
import { isCollection, type AliasNode, type CollectionNode, type Node, type ScalarNode } from './nodes.ts';
import { resolvePlain } from './scalars.ts';
import { column, lineEnd, skipTrivia } from './text.ts';
import { isContainer, type Scalar } from './value.ts';

const TYPED_TAG = /^(?:!!|!<tag:yaml\.org,2002:)(?:int|float|bool|null)>?$/;

const NOT_YET: never[] = [];

const { SCALAR, POP } = EVENT_ID;
const { PLAIN } = SCALAR_STYLE;

/** A scalar on one line with no escape, anchor or tag, so its text is its content. */
function isSimple(event: Event | undefined): event is ScalarEvent {
  return event?.type === SCALAR && event.fast && event.anchorStart < 0 && event.tagStart < 0;
}

/** Turns one document's parser events into plain data, and nodes that say where each value stands. */
export class Composer {
  private next = 1;
  /** Children wait here, so that each collection gets an array of exact size: a grown one is mostly slack. */
  private readonly pending: Node[] = [];
  private readonly text: string;
  private readonly resolve: (source: string) => Scalar;

  constructor(
    private readonly reading: Reading,
    private readonly events: Event[],
    private readonly anchors: Anchors,
  ) {
    this.text = reading.text;
    this.resolve = reading.kustomize ? resolveAsKustomize : resolvePlain;
  }

  node(slot: number, depth: number): Node {
    const event = this.events[this.next++];
    if (event?.type === EVENT_ID.ALIAS) return this.alias(event, slot, depth);
    if (event === undefined || event.type === EVENT_ID.DOCUMENT || event.type === EVENT_ID.POP) {
      throw new DocumentFault('invalid YAML: a value is missing', slot);
    }
    const anchor = event.anchorStart < 0 ? undefined : this.text.slice(event.anchorStart, event.anchorEnd);
    const anchored = anchor === undefined ? undefined : this.anchors.open(anchor);
    const node =
      event.type === EVENT_ID.SCALAR ? this.scalar(event, slot) : this.collection(event, slot, depth);
    if (anchored) {
      anchored.value = node.value;
      if (node.type === 'scalar') anchored.scalar = node;
      node.anchor = anchor;
      node.head = event.anchorStart - 1;
    }
    if (event.tagStart >= 0) node.head = Math.min(node.head, event.tagStart);
    return node;
  }

  finished(): boolean {
    return this.next + 1 === this.events.length;
  }

  private alias(event: AliasEvent, slot: number, depth: number): AliasNode {
    const start = event.anchorStart - 1;
    const end = event.anchorEnd;
    const name = this.text.slice(event.anchorStart, end);
    const value = this.anchors.expand(name, depth, this.text, start);
    // prettier-ignore
    return { type: 'alias', lead: start, slot, head: start, start, end, key: '', anchor: undefined, keyNode: undefined, value, name, scalar: this.anchors.scalarOf(name) };
  }

  private scalar(event: ScalarEvent, slot: number): ScalarNode {
    const { style } = event;
    const tagged = event.tagStart >= 0;
    let start = event.valueStart;
    let end = event.valueEnd;
    let source = start < 0 ? '' : getScalarValue(this.text, event);
    if (start < 0) start = end = Math.max(slot, event.anchorEnd, event.tagEnd);
    else if (style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED) {
      start--;
      end++;
    } else if (style !== SCALAR_STYLE.PLAIN) {
      start = blockScalarStart(this.text, event, slot);
      end = blockScalarEnd(this.text, event, start);
      const unended = end === this.text.length && !this.reading.endsLastLine;
      if (unended && source.endsWith('\n')) source = source.slice(0, -1);
    }
    // A lone `!` changes nothing in go-yaml.
    const typed =
      event.tagEnd > event.tagStart + 1
        ? TYPED_TAG.test(this.text.slice(event.tagStart, event.tagEnd))
        : style === SCALAR_STYLE.PLAIN;
    const value = typed ? this.resolve(source) : source;
    // prettier-ignore
    return { type: 'scalar', lead: start, slot, head: start, start, end, key: '', anchor: undefined, keyNode: undefined, value, style, tagged };
  }

  private collection(event: MappingEvent | SequenceEvent, slot: number, depth: number): CollectionNode {
    const { start } = event;
    if (depth >= MAX_DEPTH) throw new DocumentFault(TOO_DEEP, start);
    const flow = event.style === COLLECTION_STYLE.FLOW;
    const type = event.type === EVENT_ID.MAPPING ? 'map' : 'list';
    const bracketed = flow && this.text[start] === (type === 'map' ? '{' : '[');
    // prettier-ignore
    const node: CollectionNode = { type, lead: start, slot, head: start, start, end: bracketed ? start + 1 : start, key: '', anchor: undefined, keyNode: undefined, value: NOT_YET, children: NOT_YET, flow, lacksIndicator: flow && !bracketed };

    const { pending, events, text } = this;
    const first = pending.length;
    while (events[this.next]?.type !== POP) {
      const mayShareLine = pending.length > first && !flow && text[node.end] !== '\n';
      const previousEnd = mayShareLine ? lineEnd(text, node.end) : 0;
      const inner = type === 'map' ? this.entry(node, depth + 1) : this.item(node, depth + 1);
      // The patched parser lets an entry follow a quote or bracket that closes on an unindented line.
      if (inner.lead < previousEnd)
        throw diagnose(this.text, 'an entry must start on a new line', inner.lead);
      pending.push(inner);
      node.end = inner.end;
    }
    this.next++;
    node.children = pending.splice(first);
    node.value = type === 'map' ? mapOf(node, this.reading) : listOf(node, this.reading);
    if (bracketed) node.end = this.nextLead(node) + 1;
    return node;
  }

  private item(parent: CollectionNode, depth: number): Node {
    const lead = this.nextLead(parent);
    const item = this.node(parent.flow ? lead : lead + 1, depth);
    item.lead = lead;
    if (parent.flow && isCollection(item) && item.lacksIndicator) parent.lacksIndicator = true;
    return item;
  }

  private entry(parent: CollectionNode, depth: number): Node {
    const { text } = this;
    const event = this.events[this.next];
    if (!isSimple(event) || event.style !== PLAIN)
      return this.unusualEntry(parent, this.nextLead(parent), depth);
    const { valueStart, valueEnd } = event;
    // Only between braces can a `?` stand before a word and its colon.
    const lead = parent.flow ? this.nextLead(parent) : valueStart;
    const first = text[lead];
    if (lead !== valueStart || text[valueEnd] !== ':' || first === '<' || first === '\uFEFF')
      return this.unusualEntry(parent, this.nextLead(parent), depth);
    const key = text.slice(lead, valueEnd);
    const slot = valueEnd + 1;
    const given = this.events[++this.next];
    // Most entries are a word and a simple scalar, and under QuickJS each call that is spared counts.
    if (isSimple(given)) {
      this.next++;
      const { style } = given;
      const source = text.slice(given.valueStart, given.valueEnd);
      const quote = style === PLAIN ? 0 : 1;
      const start = given.valueStart - quote;
      // prettier-ignore
      return { type: 'scalar', lead, slot, head: start, start, end: given.valueEnd + quote, key, anchor: undefined, keyNode: undefined, value: quote ? source : this.resolve(source), style, tagged: false };
    }
    const entry = this.node(slot, depth);
    entry.lead = lead;
    entry.key = key;
    return entry;
  }

  /** One whose key is quoted, anchored, an alias or a merge, or stands apart from its colon. */
  private unusualEntry(parent: CollectionNode, lead: number, depth: number): Node {
    const explicit = this.text[lead] === '?' && /\s/.test(this.text[lead + 1] ?? ' ');
    const keyNode = this.node(explicit ? lead + 1 : lead, depth);
    if (isCollection(keyNode) || isContainer(keyNode.value)) {
      const message =
        this.text[lead] === '{' ? UNRENDERED_TEMPLATE : 'a key must be text, not a map or a list';
      throw new DocumentFault(message, lead);
    }
    if (this.text[lead] === '\uFEFF')
      throw new DocumentFault('found a BOM inside a document; remove it', lead);
    if (keyNode.start === keyNode.end) throw new DocumentFault('a key is missing before the colon', lead);
    const colon = skipTrivia(this.text, keyNode.end);
    const hasColon = this.text[colon] === ':' && (parent.flow || !explicit || this.isValueMark(colon, lead));
    if (!hasColon) parent.lacksIndicator = true;

    const entry = this.node(hasColon ? colon + 1 : keyNode.end, depth);
    entry.lead = lead;
    if (typeof keyNode.value === 'string' || keyNode.type === 'alias') entry.key = String(keyNode.value);
    else entry.key = this.text.slice(keyNode.start, keyNode.end);
    if (keyNode.type === 'alias' || keyNode.anchor !== undefined) entry.keyNode = keyNode;
    else if (entry.key === '<<' && keyNode.style === SCALAR_STYLE.PLAIN) entry.keyNode = 'merge';
    return entry;
  }

  /** Whether a colon answers the `?` at `lead`, and does not start a word or belong to an outer map. */
  private isValueMark(colon: number, lead: number): boolean {
    return /\s/.test(this.text[colon + 1] ?? ' ') && column(this.text, colon) === column(this.text, lead);
  }

  /** Where the next entry, or the closing bracket, begins. */
  private nextLead(node: CollectionNode): number {
    const at = skipTrivia(this.text, node.end);
    return node.flow && this.text[at] === ',' ? skipTrivia(this.text, at + 1) : at;
  }
}
