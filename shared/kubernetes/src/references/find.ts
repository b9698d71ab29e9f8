import { isMap, type Value } from '@krm-fleet/yaml';
import { matchesKind, parseFieldSpecPath, perKind } from '../field-spec.ts';
import type { Resource } from '../resource.ts';
import { POD_HOLDERS, joinPath, type Workload } from '../workloads.ts';
import { addOnRules } from './add-ons.ts';
import { builtInRules } from './built-in.ts';
import { POD_SPEC } from './pod-spec.ts';
import type { Finder, Paths, Reader, Reference, ReferenceRule } from './reference.ts';

/** The rules of one kind, merged by path, so that a walk skips whatever a resource lacks. */
interface Branch {
  readers: Reader[];
  branches: Map<string, Branch>;
}

const newBranch = (): Branch => ({ readers: [], branches: new Map() });

function addPaths(root: Branch, paths: Paths): void {
  for (const path of Object.keys(paths)) {
    let branch = root;
    for (const { key } of parseFieldSpecPath(path)) {
      const next = branch.branches.get(key) ?? newBranch();
      branch.branches.set(key, next);
      branch = next;
    }
    const inner = paths[path];
    if (typeof inner === 'function') branch.readers.push(inner);
    else if (inner) addPaths(branch, inner);
  }
}

function walk(value: Value | undefined, tree: Branch, finder: Finder): void {
  if (Array.isArray(value)) for (const item of value) walk(item, tree, finder);
  if (!isMap(value)) return;
  for (const key of Object.keys(value)) {
    const branch = tree.branches.get(key);
    if (!branch || value[key] === null) continue;
    for (const read of branch.readers) read(value, key, finder);
    if (branch.branches.size > 0) walk(value[key], branch, finder);
  }
}

/** Returns a function that lists a resource's references: the known ones, and those that configs add. */
export function referenceFinder(
  extraRules: readonly ReferenceRule[],
  extraWorkloads: readonly Workload[],
  find: Finder['find'],
): (resource: Resource) => Reference[] {
  const rules = [...builtInRules(), ...addOnRules(), ...extraRules];
  const treeOf = perKind((resource) => {
    const root = newBranch();
    for (const { from, paths } of rules) if (matchesKind(from, resource)) addPaths(root, paths);
    const holders = [...POD_HOLDERS, ...extraWorkloads].filter((workload) => matchesKind(workload, resource));
    for (const podTemplate of new Set(holders.map((workload) => workload.podTemplate))) {
      addPaths(root, { [joinPath(podTemplate, 'spec')]: POD_SPEC });
    }
    return root;
  });
  return (resource) => {
    const references: Reference[] = [];
    walk(resource, treeOf(resource), { emit: (reference) => references.push(reference), find });
    return references;
  };
}
