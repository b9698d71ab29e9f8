import { child, isMap, keysOf, textOf, type Mapping, type Value } from '@krm-fleet/yaml';
import type { Facts } from '../facts/facts.ts';
import type { SelectorFact } from '../facts/kind-facts.ts';
import { PathTree } from '../facts/path-tree.ts';
import { perKind } from '../field-spec.ts';
import type { Requirement } from '../label-selector.ts';
import { isText, type Resource } from '../resource.ts';
import { podTemplatePaths, type Workload } from '../workloads.ts';

/** One label selector in a resource. */
export interface LabelSelector {
  resource: Resource;
  /** Holds the selector, and any fields that say in which namespaces it looks. */
  holder: Mapping;
  /** `matchLabels` and `matchExpressions`, or the labels themselves if it is flat. */
  value: Mapping;
  fact: SelectorFact;
}

/** Returns a function that lists a resource's label selectors, apart from a controller's own. */
export function selectorFinder(
  facts: Facts,
  workloads: readonly Workload[],
): (resource: Resource) => LabelSelector[] {
  const treeOf = perKind((resource) => {
    const tree = new PathTree<SelectorFact>();
    for (const fact of facts.of(resource).selectors) tree.add(fact.path, fact);
    for (const template of podTemplatePaths(resource, facts, workloads).flatMap((path) => tree.at(path)))
      for (const fact of facts.inPods.selectors) template.add(fact.path, fact);
    return tree;
  });
  return (resource) => {
    const selectors: LabelSelector[] = [];
    treeOf(resource).walk(resource, (holder, key, fact) => {
      const held = holder[key];
      for (const value of Array.isArray(held) ? held : [held])
        if (isMap(value)) selectors.push({ resource, holder, value, fact });
    });
    return selectors;
  };
}

export function matchLabelsOf({ value, fact }: LabelSelector): Mapping | undefined {
  return fact.flat ? value : isMap(value.matchLabels) ? value.matchLabels : undefined;
}

export function expressionsOf({ value, fact }: LabelSelector): Mapping[] {
  return !fact.flat && Array.isArray(value.matchExpressions) ? value.matchExpressions.filter(isMap) : [];
}

export function textsIn(list: Value | undefined): string[] {
  return Array.isArray(list) ? list.flatMap((_, index) => textOf(list, index) ?? []) : [];
}

const OPERATORS = new Map<Value | undefined, Requirement['operator']>([
  ['In', 'in'],
  ['NotIn', 'notin'],
  ['Exists', 'exists'],
  ['DoesNotExist', 'absent'],
]);

export function requirementsOf(selector: LabelSelector): Requirement[] {
  const requirements: Requirement[] = [];
  const labels = matchLabelsOf(selector) ?? {};
  for (const key of keysOf(labels))
    requirements.push({ key, operator: 'in', values: [textOf(labels, key) ?? ''] });
  for (const term of expressionsOf(selector)) {
    const operator = OPERATORS.get(term.operator);
    if (operator && isText(term.key))
      requirements.push({ key: term.key, operator, values: textsIn(term.values) });
  }
  return requirements;
}

/**
 * Makes a selector accept these values in place of the one that `matchLabels` has for the key.
 * Returns false, having changed nothing, if they are several and the selector is flat.
 */
export function acceptValues(selector: LabelSelector, key: string, values: string[]): boolean {
  const { value, fact } = selector;
  const labels = matchLabelsOf(selector);
  if (!labels || child(labels, key) === undefined || (values.length > 1 && fact.flat)) return false;
  if (values.length === 1) labels[key] = values[0] ?? '';
  else {
    delete labels[key];
    if (Object.keys(labels).length === 0) delete value.matchLabels;
    value.matchExpressions = [...expressionsOf(selector), { key, operator: 'In', values }];
  }
  return true;
}
