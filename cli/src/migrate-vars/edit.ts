import {
  child,
  isCollection,
  isMap,
  keysOf,
  parseYaml,
  setChild,
  textOf,
  type Mapping,
  type Node,
  type Value,
} from '@krm-fleet/yaml';
import { editKustomization, keyIn } from '../files/edit.ts';

/** Removes the named vars, and the field once it is empty. Their comments stay. */
export function removeVars(text: string, names: ReadonlySet<string>): string {
  const leaves = (entry: Value | undefined): boolean =>
    isMap(entry) && names.has(textOf(entry, keyIn(entry, 'name')) ?? '');
  const varsOf = (fields: Mapping): Value[] => [child(fields, keyIn(fields, 'vars')) ?? []].flat();

  const first = parseYaml(text).find(({ value }) => value !== null)?.value;
  if (child(first, keyIn(first, 'vars')) === undefined) return text;

  // kustomize refuses a kustomization that has no fields left.
  const padded = editKustomization(text, (fields) => {
    const others = keysOf(fields).filter(
      (key) => fields[key] !== null && !/^(?:apiVersion|kind|vars)$/i.test(key),
    );
    if (others.length === 0 && varsOf(fields).every(leaves)) setChild(fields, 'resources', []);
  });

  return editKustomization(padded, (fields, { root, text: own }) => {
    const key = keyIn(fields, 'vars');
    const staying = varsOf(fields).filter((entry) => !leaves(entry));
    const list =
      root && isCollection(root) && !root.flow ? root.children.find((node) => node.key === key) : undefined;
    if (list && !hasAnchor(list)) {
      if (staying.length === 0) return cutLines(own, list);
      if (list.type === 'list' && !list.flow)
        return list.children.filter((item) => leaves(item.value)).reduceRight(cutLines, own);
    }
    if (staying.length > 0) setChild(fields, key, staying);
    else delete fields[key];
    return undefined;
  });
}

function hasAnchor(node: Node): boolean {
  return node.anchor !== undefined || (isCollection(node) && node.children.some(hasAnchor));
}

function scalarsIn(node: Node): Node[] {
  return isCollection(node) ? node.children.flatMap(scalarsIn) : [node];
}

/** Takes out the lines of a block entry. Each comment in them gets a line of its own, at the entry's indent. */
function cutLines(text: string, node: Node): string {
  const start = text.lastIndexOf('\n', node.lead) + 1;
  const lineEnd = text.indexOf('\n', Math.max(node.end - 1, node.lead));
  const end = lineEnd < 0 ? text.length : lineEnd + 1;
  const scalars = scalarsIn(node);
  const comments: string[] = [];
  // A block's text starts below its header.
  const textStart = (scalar: Node): number =>
    /[|>]/.test(text[scalar.start] ?? '') ? text.indexOf('\n', scalar.start) : scalar.start;
  const marks = /(?<=[\s"',[\]{}]|[|>][-+\d]*)#/g;
  marks.lastIndex = start;
  for (let mark = marks.exec(text); mark && mark.index < end; mark = marks.exec(text)) {
    const { index } = mark;
    if (scalars.some((scalar) => textStart(scalar) <= index && index < scalar.end)) continue;
    marks.lastIndex = text.indexOf('\n', index) + 1 || text.length;
    comments.push(text.slice(start, node.lead) + text.slice(index, marks.lastIndex));
  }
  return text.slice(0, start) + comments.join('') + text.slice(end);
}
