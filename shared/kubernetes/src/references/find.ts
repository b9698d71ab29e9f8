import { child, isMap, type Value } from '@krm-fleet/yaml';
import { matchesKind, parseFieldSpecPath, perKind } from '../field-spec.ts';
import type { Resource } from '../resource.ts';
import { POD_HOLDERS, joinPath, type Workload } from '../workloads.ts';
import { addOnRules } from './add-ons.ts';
import { builtInRules } from './built-in.ts';
import { POD_SPEC } from './pod-spec.ts';
import type { Finder, Reader, Reference, ReferenceRule } from './reference.ts';

/** The rules of one kind, merged by path, so that a walk skips whatever a resource lacks. */
interface Branch {
  readers: Set<Reader>;
  branches: Map<string, Branch>;
}

const newBranch = (): Branch => ({ readers: new Set(), branches: new Map() });

function addPath(root: Branch, path: string, read: Reader): void {
  let branch = root;
  for (const { key } of parseFieldSpecPath(path)) {
    const next = branch.branches.get(key) ?? newBranch();
    branch.branches.set(key, next);
    branch = next;
  }
  branch.readers.add(read);
}

function walk(value: Value | undefined, tree: Branch, finder: Finder): void {
  if (Array.isArray(value)) for (const item of value) walk(item, tree, finder);
  if (!isMap(value)) return;
  for (const [key, branch] of tree.branches) {
    const inner = child(value, key);
    if (inner === undefined || inner === null) continue;
    for (const read of branch.readers) read(value, key, finder);
    if (branch.branches.size > 0) walk(inner, branch, finder);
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
    for (const { from, path, read } of rules) if (matchesKind(from, resource)) addPath(root, path, read);
    const holders = [...POD_HOLDERS, ...extraWorkloads].filter((workload) => matchesKind(workload, resource));
    for (const podTemplate of new Set(holders.map((workload) => workload.podTemplate))) {
      for (const [path, read] of Object.entries(POD_SPEC))
        addPath(root, joinPath(podTemplate, 'spec', path), read);
    }
    return root;
  });
  return (resource) => {
    const references: Reference[] = [];
    walk(resource, treeOf(resource), { emit: (reference) => references.push(reference), find });
    return references;
  };
}
