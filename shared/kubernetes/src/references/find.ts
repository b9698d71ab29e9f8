import type { Value } from '@krm-fleet/yaml';
import type { Facts } from '../facts/facts.ts';
import type { KindFacts } from '../facts/kind-facts.ts';
import { PathTree } from '../facts/path-tree.ts';
import { matchesKind, perKind } from '../field-spec.ts';
import { isBuiltInKind } from '../kinds.ts';
import type { Resource } from '../resource.ts';
import { isLocalConfig } from '../tool-files.ts';
import { podTemplatePaths, type Workload } from '../workloads.ts';
import { builtInRules } from './built-in.ts';
import { readerOf } from './fact-readers.ts';
import { Found } from './found.ts';
import { helmValues } from './helm-values.ts';
import { CONTAINER, POD_SPEC } from './pod-spec.ts';
import type { Paths, Reader, ReferenceRule, Referents } from './reference.ts';
import { namespaceSelector } from './special-readers.ts';
import { readTypedReferences } from './typed-references.ts';

function addReaders(tree: PathTree<Reader>, path: string, readers: Reader | Paths): void {
  if (typeof readers === 'function') return void tree.add(path, readers);
  for (const subtree of tree.at(path))
    for (const [below, inner] of Object.entries(readers)) addReaders(subtree, below, inner);
}

function addFacts(tree: PathTree<Reader>, facts: KindFacts): void {
  const { references, containers, selectors } = facts;
  for (const path of facts.helmValues) tree.add(path, helmValues);
  for (const fact of references) addReaders(tree, fact.path, readerOf(fact));
  for (const path of containers) addReaders(tree, path, CONTAINER);
  for (const { path, selects } of selectors) if (selects === 'Namespace') tree.add(path, namespaceSelector);
}

/** What configs add to the known references. */
export interface ExtraRules {
  rules: readonly ReferenceRule[];
  workloads: readonly Workload[];
}

function treesFor(facts: Facts, extra: ExtraRules) {
  const rules = [...builtInRules(), ...extra.rules];
  return perKind((resource) => {
    const own = facts.of(resource);
    const readers = new PathTree<Reader>();
    for (const { from, paths } of rules) if (matchesKind(from, resource)) addReaders(readers, '', paths);
    addFacts(readers, own);
    for (const template of podTemplatePaths(resource, facts, extra.workloads).flatMap((at) =>
      readers.at(at),
    )) {
      addReaders(template, 'spec', POD_SPEC);
      addFacts(template, facts.inPods);
    }
    const opaque = new PathTree<true>();
    for (const path of [...own.opaque, ...own.helmValues]) opaque.add(path, true);
    return { readers, opaque: isBuiltInKind(resource) ? undefined : opaque };
  });
}

/** Most builds of a repository add no rules, and so share their trees. */
const plainTrees = new WeakMap<Facts, ReturnType<typeof treesFor>>();

/** Returns a function that finds a resource's references. */
export function referenceFinder(
  facts: Facts,
  extra: ExtraRules,
  referents: Referents,
): (resource: Resource) => Found {
  const isPlain = extra.rules.length + extra.workloads.length === 0;
  const treesOf = (isPlain && plainTrees.get(facts)) || treesFor(facts, extra);
  if (isPlain) plainTrees.set(facts, treesOf);
  return (resource) => {
    const found = new Found(referents);
    const { readers, opaque } = treesOf(resource);
    readers.walk(resource, (holder, key, read) => read(holder, key, found));
    found.search();
    // A function's config selects resources by kind and name, and means them as they are when it runs.
    if (opaque && !isLocalConfig(resource)) {
      const values = new Set<Value | undefined>();
      opaque.walk(resource, (holder, key) => values.add(holder[key]));
      readTypedReferences(resource, values, found);
    }
    return found;
  };
}
