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
import { DocumentFault, MAX_DEPTH, TOO_DEEP, UNRENDERED_TEMPLATE } from './errors.ts';
import { applyMerge } from './merge.ts';
import { isCollection, type AliasNode, type CollectionNode, type Node, type ScalarNode } from './nodes.ts';
import { resolvePlain } from './scalars.ts';
import { skipTrivia } from './text.ts';
import {
  isContainer,
  isIndexLike,
  newMap,
  rememberOrder,
  rememberSpelling,
  type Container,
  type Key,
  type Mapping,
  type Value,
} from './value.ts';

const TYPED_TAG = /^(?:!!|!<tag:yaml\.org,2002:)(?:int|float|bool|null)>?$/;

/** Turns one document's parser events into plain data, and nodes that say where each value stands. */
export class Composer {
  private next = 1;

  constructor(
    private readonly text: string,
    private readonly events: Event[],
    private readonly anchors: Anchors,
  ) {}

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
      if (node.type === 'scalar') anchored.spelling = this.text.slice(node.start, node.end);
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
    return { type: 'alias', lead: start, slot, head: start, start, end, key: '', anchor: undefined, keyNode: undefined, value, name };
  }

  private scalar(event: ScalarEvent, slot: number): ScalarNode {
    const { style } = event;
    const tagged = event.tagStart >= 0;
    let start = event.valueStart;
    let end = event.valueEnd;
    const source = start < 0 ? '' : getScalarValue(this.text, event);
    if (start < 0) start = end = Math.max(slot, event.anchorEnd, event.tagEnd);
    else if (style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED) {
      start--;
      end++;
    } else if (style !== SCALAR_STYLE.PLAIN) {
      start = blockScalarStart(this.text, event, slot);
      end = blockScalarEnd(this.text, event, start);
    }
    const typed = tagged
      ? TYPED_TAG.test(this.text.slice(event.tagStart, event.tagEnd))
      : style === SCALAR_STYLE.PLAIN;
    const value = typed ? resolvePlain(source) : source;
    // prettier-ignore
    return { type: 'scalar', lead: start, slot, head: start, start, end, key: '', anchor: undefined, keyNode: undefined, value, style, tagged };
  }

  private collection(event: MappingEvent | SequenceEvent, slot: number, depth: number): CollectionNode {
    const { start } = event;
    if (depth >= MAX_DEPTH) throw new DocumentFault(TOO_DEEP, start);
    const flow = event.style === COLLECTION_STYLE.FLOW;
    const type = event.type === EVENT_ID.MAPPING ? 'map' : 'list';
    const value: Container = type === 'map' ? newMap() : [];
    const bracketed = flow && this.text[start] === (type === 'map' ? '{' : '[');
    // prettier-ignore
    const node: CollectionNode = { type, lead: start, slot, head: start, start, end: bracketed ? start + 1 : start, key: '', anchor: undefined, keyNode: undefined, value, children: [], flow, rigid: flow && !bracketed };
    if (Array.isArray(value)) this.items(node, value, depth + 1);
    else this.entries(node, value, depth + 1);
    if (bracketed) node.end = this.nextLead(node) + 1;
    return node;
  }

  private items(node: CollectionNode, list: Value[], depth: number): void {
    while (!this.closes()) {
      const lead = this.nextLead(node);
      const item = this.node(node.flow ? lead : lead + 1, depth);
      item.lead = lead;
      this.keepSpelling(item, list, list.length);
      list.push(item.value);
      node.children.push(item);
      node.end = item.end;
      if (node.flow && isCollection(item) && item.rigid) node.rigid = true;
    }
  }

  private entries(node: CollectionNode, map: Mapping, depth: number): void {
    let merges = false;
    let numericKeys = false;
    while (!this.closes()) {
      const entry = this.entry(node, depth);
      node.children.push(entry);
      node.end = entry.end;
      if (entry.keyNode === 'merge') {
        merges = true;
        continue;
      }
      if (map[entry.key] !== undefined) {
        throw new DocumentFault(`duplicate key "${entry.key}"; remove one of the two`, entry.lead);
      }
      map[entry.key] = entry.value;
      this.keepSpelling(entry, map, entry.key);
      numericKeys ||= isIndexLike(entry.key);
    }
    if (numericKeys)
      rememberOrder(
        map,
        node.children.map((entry) => entry.key),
      );
    if (merges) applyMerge(node, map);
  }

  private entry(parent: CollectionNode, depth: number): Node {
    const lead = this.nextLead(parent);
    const explicit = this.text[lead] === '?' && /\s/.test(this.text[lead + 1] ?? ' ');
    const keyNode = this.node(explicit ? lead + 1 : lead, depth);
    if (isCollection(keyNode) || isContainer(keyNode.value)) {
      const message =
        this.text[lead] === '{' ? UNRENDERED_TEMPLATE : 'a key must be text, not a map or a list';
      throw new DocumentFault(message, lead);
    }
    const colon = skipTrivia(this.text, keyNode.end);
    const hasColon = this.text[colon] === ':';
    if (!hasColon) parent.rigid = true;

    const entry = this.node(hasColon ? colon + 1 : keyNode.end, depth);
    entry.lead = lead;
    if (typeof keyNode.value === 'string' || keyNode.type === 'alias') entry.key = String(keyNode.value);
    else entry.key = this.text.slice(keyNode.start, keyNode.end);
    if (keyNode.type === 'alias' || keyNode.anchor !== undefined) entry.keyNode = keyNode;
    else if (entry.key === '<<' && keyNode.style === SCALAR_STYLE.PLAIN) entry.keyNode = 'merge';
    return entry;
  }

  /** Where the next entry, or the closing bracket, begins. */
  private nextLead(node: CollectionNode): number {
    const at = skipTrivia(this.text, node.end);
    return node.flow && this.text[at] === ',' ? skipTrivia(this.text, at + 1) : at;
  }

  private closes(): boolean {
    if (this.events[this.next]?.type !== EVENT_ID.POP) return false;
    this.next++;
    return true;
  }

  private keepSpelling(node: Node, container: Container, key: Key): void {
    if (typeof node.value === 'string' || typeof node.value === 'object') return;
    const source =
      node.type === 'alias' ? this.anchors.spellingOf(node.name) : this.text.slice(node.start, node.end);
    if (source !== String(node.value)) rememberSpelling(container, key, source);
  }
}
