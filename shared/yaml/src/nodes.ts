import { SCALAR_STYLE, type ScalarStyle } from 'js-yaml';
import type { Mapping, Scalar, Value } from './value.ts';

/** Where a value stands in its document's text. In `key: &a text`, each offset is: */
export interface Placement {
  /** The key, or the `-` of a list item. */
  lead: number;
  /** Just past the `:` or `-`. */
  slot: number;
  /** The anchor or tag if there is one, else `start`. */
  head: number;
  start: number;
  end: number;
  /** Empty for a list item or a root. */
  key: string;
  anchor: string | undefined;
  /** Kept only for a key that is more than its text: a merge, an alias or an anchor. */
  keyNode: 'merge' | ScalarNode | AliasNode | undefined;
}

export interface ScalarNode extends Placement {
  type: 'scalar';
  value: Scalar;
  style: ScalarStyle;
  tagged: boolean;
}

export interface AliasNode extends Placement {
  type: 'alias';
  /** The copy that callers edit. */
  value: Value;
  name: string;
  /** Undefined if it stands for a map or a list. */
  scalar: ScalarNode | undefined;
}

export interface CollectionNode extends Placement {
  type: 'map' | 'list';
  /** The object that callers edit; it identifies a list item that has moved. */
  value: Mapping | Value[];
  children: Node[];
  flow: boolean;
  /** Lacks a brace or a colon (`[a: b]`, `{a}`, `? a`), so an edit rewrites it whole. */
  lacksIndicator: boolean;
}

export type Node = ScalarNode | AliasNode | CollectionNode;

export interface YamlDocument {
  /** The texts of a stream's documents, joined, are the stream. */
  readonly text: string;
  readonly stream: string;
  readonly offset: number;
  /** Undefined when the document holds only comments. */
  readonly root: Node | undefined;
  /** Edit this freely, then call `renderDocument`. */
  value: Value;
}

export function isBlockScalar(node: Node): boolean {
  return (
    node.type === 'scalar' &&
    (node.style === SCALAR_STYLE.LITERAL_BLOCK || node.style === SCALAR_STYLE.FOLDED_BLOCK)
  );
}

export function isCollection(node: Node): node is CollectionNode {
  return node.type === 'map' || node.type === 'list';
}
