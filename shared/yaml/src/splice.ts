import { alignItems } from './align.ts';
import { BlockEditor } from './block-editor.ts';
import { restoreComments } from './comments.ts';
import { Edits } from './edits.ts';
import { flowValue, toYaml } from './emit.ts';
import { FlowEditor } from './flow-editor.ts';
import { LiveAnchors } from './live-anchors.ts';
import { inherit } from './merge.ts';
import { Moves } from './moves.ts';
import { addTo } from './multimap.ts';
import { isCollection, type CollectionNode, type Node, type YamlDocument } from './nodes.ts';
import { Neighbours } from './style.ts';
import { indentBefore, lineBreakOf } from './text.ts';
import {
  child,
  equal,
  impliedKeys,
  isMap,
  keysOf,
  newMap,
  type Container,
  type Key,
  type Mapping,
  type Value,
} from './value.ts';

/** The document's text with only what differs from `document.value` rewritten. */
export function renderDocument({ text, root, value }: YamlDocument): string {
  if (root) return new Splicer(text).render(root, value);
  if (value === null) return text;
  const lineBreak = lineBreakOf(text);
  return text + (text === '' || text.endsWith('\n') ? '' : lineBreak) + toYaml(value, lineBreak);
}

/** The document written anew in block style, as JSON must be to join a YAML stream. Comments stay. */
export function renderAsBlock({ text, root, value }: YamlDocument): string {
  if (!root) return text;
  const lineBreak = lineBreakOf(text);
  const start = text.slice(0, root.head).trimEnd().length;
  const edits = new Edits();
  edits.replace(start, text.length, (start > 0 ? lineBreak : '') + toYaml(value, lineBreak));
  return restoreComments(text, root, value, edits);
}

/** New entries by the position of the entry that they follow; -1 is the front. */
type Insertions = Map<number, Key[]>;

/** Walks the nodes that were read beside the data as it is now, in the order of the text. */
class Splicer {
  private readonly edits = new Edits();
  private readonly ancestors: CollectionNode[] = [];
  private readonly neighbours: Neighbours;
  private readonly block: BlockEditor;
  private readonly flow: FlowEditor;
  private readonly anchors = new LiveAnchors();
  private moves: Moves | undefined;

  constructor(
    private readonly text: string,
    private readonly mayMove = true,
  ) {
    this.neighbours = new Neighbours(text, this.ancestors);
    this.block = new BlockEditor(text, this.edits, this.neighbours);
    this.flow = new FlowEditor(text, this.edits, this.neighbours);
  }

  render(root: Node, value: Value): string {
    if (!this.editWithin(root, value)) this.replaceRoot(root, value);
    if (this.moves?.arePlanned) {
      const moved = this.moves.apply(root);
      return new Splicer(moved?.text ?? this.text, moved !== undefined).render(moved?.root ?? root, value);
    }
    if (this.block.needsFinalBreak) this.edits.insert(this.text.length, this.neighbours.lineBreak);
    return this.edits.count === 0 ? this.text : restoreComments(this.text, root, value, this.edits);
  }

  private visit(parent: CollectionNode, node: Node, container: Container, key: Key, value: Value): void {
    if (node.type === 'scalar' && node.value === value && node.anchor === undefined) return;
    if (this.editWithin(node, value)) return;
    const anchorStays = this.editorOf(parent).replace(parent, node, container, key);
    if (anchorStays && node.anchor !== undefined) this.anchors.define(node.anchor, value);
  }

  /** False, having changed nothing, if the node must be replaced whole. */
  private editWithin(node: Node, value: Value): boolean {
    if (node.type === 'alias') return equal(this.anchors.get(node.name), value);
    if (node.type === 'scalar') {
      if (!equal(node.value, value)) return false;
      if (node.anchor !== undefined) this.anchors.define(node.anchor, value);
      return true;
    }

    return this.editCollection(node, value);
  }

  private editCollection(node: CollectionNode, value: Value): boolean {
    const editsBefore = this.edits.count;
    const anchorsBefore = this.anchors.mark();
    if (node.anchor !== undefined) this.anchors.define(node.anchor, undefined);
    const ownAnchor = this.anchors.mark();

    this.ancestors.push(node);
    const done =
      node.type === 'map'
        ? isMap(value) && this.editMap(node, value)
        : Array.isArray(value) && this.editList(node, value);
    this.ancestors.pop();

    if (!done || (node.lacksIndicator && this.edits.count > editsBefore)) {
      this.edits.undoSince(editsBefore);
      this.anchors.undoSince(anchorsBefore);
      return false;
    }
    if (node.anchor !== undefined) this.anchors.complete(ownAnchor, value);
    return true;
  }

  private editList(node: CollectionNode, list: Value[]): boolean {
    const { children } = node;
    let changedScalars = 0;
    const sameItems =
      children.length === list.length &&
      children.every(
        (item, index) => item.value === list[index] || (!isCollection(item) && ++changedScalars === 1),
      );
    if (sameItems) {
      children.forEach((item, index) => this.visit(node, item, list, index, list[index] ?? null));
      return true;
    }
    if (this.mayMove && (this.moves ??= new Moves(this.text)).plan(node, list)) return true;
    const removed = new Set<Node>();
    const insertions: Insertions = new Map();
    let previous = -1;
    let nextIndex = 0;
    const insertUpTo = (end: number): void => {
      if (end > nextIndex)
        insertions.set(
          previous,
          Array.from({ length: end - nextIndex }, (_, n) => nextIndex + n),
        );
    };
    const fates = alignItems(children, list);
    children.forEach((item, position) => {
      const index = fates[position];
      if (index === undefined) return void removed.add(item);
      insertUpTo(index);
      this.visit(node, item, list, index, list[index] ?? null);
      previous = position;
      nextIndex = index + 1;
    });
    insertUpTo(list.length);
    return this.restructure(node, list, removed, insertions);
  }

  private editMap(node: CollectionNode, map: Mapping): boolean {
    let removed: Set<Node> | undefined;
    let inherited: Mapping | undefined;
    let kept = 0;
    for (const entry of node.children) {
      if (entry.keyNode === 'merge') {
        if (!this.keepsMerge(node, entry, map, (inherited ??= newMap()))) (removed ??= new Set()).add(entry);
        continue;
      }
      const value = map === node.value ? map[entry.key] : child(map, entry.key);
      if (value === undefined) (removed ??= new Set()).add(entry);
      else if (entry.type === 'scalar' && entry.value === value && !entry.keyNode && !entry.anchor) kept++;
      else if (entry.keyNode && !this.editWithin(entry.keyNode, entry.keyNode.value)) return false;
      else {
        this.visit(node, entry, map, entry.key, value);
        kept++;
      }
    }
    if (!removed && kept === Object.keys(map).length) return true;

    const written = new Set(
      node.children.filter((entry) => entry.keyNode !== 'merge').map((entry) => entry.key),
    );
    for (const key of impliedKeys(map)) written.add(key);
    const added = keysOf(map).filter((key) => !written.has(key) && !equal(inherited?.[key], map[key]));
    return this.restructure(node, map, removed, placeKeys(node, added, removed, inherited !== undefined));
  }

  /** A `<<` stays if it brings in no key that the map has lost. Keys that it gets wrong are overridden. */
  private keepsMerge(parent: CollectionNode, entry: Node, map: Mapping, inherited: Mapping): boolean {
    const meaning = (node: Node): Value | undefined =>
      node.type === 'alias' ? this.anchors.get(node.name) : node.value;
    const sources = entry.type === 'list' ? entry.children : [entry];
    const values = sources.map(meaning);
    if (
      !values.every(isMap) ||
      values.some((source) => keysOf(source).some((key) => child(map, key) === undefined))
    ) {
      return false;
    }
    const merged = entry.type === 'list' ? values : (values[0] ?? null);
    this.visit(parent, entry, { '<<': merged }, '<<', merged);
    return inherit(inherited, merged);
  }

  private restructure(
    node: CollectionNode,
    container: Container,
    removed: Set<Node> | undefined,
    insertions: Insertions,
  ): boolean {
    if (!removed?.size && insertions.size === 0) return true;
    const { children } = node;
    const first = children.find((entry) => !removed?.has(entry));
    if (!first) return false;

    const editor = this.editorOf(node);
    for (const [position, keys] of insertions) {
      const previous = children[position];
      if (previous) editor.insertAfter(node, previous, container, keys, position === children.length - 1);
      else editor.insertBefore(node, first, container, keys);
    }
    if (!removed) return true;
    let runStart = 0;
    children.forEach((entry, position) => {
      const next = children[position + 1];
      if (!removed.has(entry)) runStart = position + 1;
      else if (!next || !removed.has(next))
        editor.remove(node, children[runStart] ?? entry, entry, children[runStart - 1], next);
    });
    return true;
  }

  private replaceRoot(root: Node, value: Value): void {
    const { lineBreak } = this.neighbours;
    if (isCollection(root) && root.flow) {
      this.ancestors.push(root);
      const style = this.neighbours.flow(root);
      this.edits.replace(
        root.head,
        root.end,
        flowValue([value], 0, { ...style, lines: style.lines && { ...style.lines, indent: '' } }),
      );
      return;
    }
    const ownLine = indentBefore(this.text, root.head) === '';
    const endMarker = this.text.indexOf('\n...', root.end);
    this.edits.replace(
      root.head,
      endMarker < 0 ? this.text.length : endMarker + 1,
      (ownLine ? '' : lineBreak) + toYaml(value, lineBreak),
    );
  }

  private editorOf(node: CollectionNode): BlockEditor | FlowEditor {
    return node.flow ? this.flow : this.block;
  }
}

/** New keys go last, where they also override a merge, but people look for `namespace` beside `name`. */
function placeKeys(
  node: CollectionNode,
  keys: string[],
  removed: Set<Node> | undefined,
  merges: boolean,
): Insertions {
  const insertions: Insertions = new Map();
  const last = node.children.findLastIndex((entry) => !removed?.has(entry));
  for (const key of keys) {
    const name =
      key === 'namespace' && !merges
        ? node.children.findIndex((entry) => entry.key === 'name' && !removed?.has(entry))
        : -1;
    const position = name < 0 ? last : name;
    addTo(insertions, position, key);
  }
  return insertions;
}
