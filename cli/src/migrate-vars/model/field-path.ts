import { compilePattern } from '@krm-fleet/kubernetes';
import type { Key, Path } from '@krm-fleet/yaml';
import { at, items, text, type Tree } from './tree.ts';

/** Splits on dots, apart from those that are escaped or in brackets. */
export function splitFieldPath(fieldPath: string): string[] {
  const steps: string[] = [];
  const parts = fieldPath.replace(/^\./, '').split(/(?<!\\)\./);
  let open: string[] = [];
  for (const part of parts.map((escaped) => escaped.replaceAll('\\.', '.'))) {
    open.push(part);
    if (open[0]?.startsWith('[') && !part.endsWith(']')) continue;
    const step = open.join('.');
    steps.push(open.length > 1 && !step.includes('=') ? step.slice(1, -1) : step);
    open = [];
  }
  return open.length > 0 ? [...steps, open.join('.')] : steps;
}

/** A step such as `[name=app]`. */
export function conditionOf(step: string): { key: string; value: string } | undefined {
  const equals = step.indexOf('=');
  if (equals < 0 || !step.startsWith('[') || !step.endsWith(']')) return undefined;
  return { key: step.slice(1, equals), value: step.slice(equals + 1, -1) };
}

/** The indexes of the items that meet a condition. In a target its value is an unanchored pattern. */
export function matchingItems(list: Tree[], step: string, asPattern: boolean): number[] {
  const { key = '', value = '' } = conditionOf(step) ?? {};
  const pattern = asPattern && !/^[\w-]*$/.test(value) ? compilePattern(value) : undefined;
  return [...list.keys()].filter((index) => {
    const found = key ? at(list, index, key) : list[index];
    if (!found) return false;
    if (!asPattern) return text(found) === value;
    return pattern ? pattern.matcher(text(found)).find() : text(found).includes(value);
  });
}

/** The one field that a var or the source of a replacement reads. */
export function findSource(tree: Tree, steps: readonly string[]): Path | undefined {
  const path: Key[] = [];
  for (const step of steps) {
    const node = at(tree, ...path);
    let key: Key | undefined = step;
    if (conditionOf(step)) [key] = matchingItems(items(node), step, false);
    else if (Array.isArray(node)) key = step === '-' ? node.length - 1 : Number(step);
    if (key === undefined || !at(node, key)) return undefined;
    path.push(key);
  }
  return path;
}
