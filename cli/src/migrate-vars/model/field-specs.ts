import { parseFieldSpecPath, type FieldSpec } from '@krm-fleet/kubernetes';
import type { Path } from '@krm-fleet/yaml';
import { hasGvk, idOf, readId, type Gvk, type Resource } from './resource.ts';
import { at, isNull, isOn, items, put, setting, type Tree } from './tree.ts';

export function readSpecs(list: Tree | undefined): FieldSpec[] {
  return items(list).map((spec) => {
    const { group, version, kind } = readId(spec);
    return { group, version, kind, path: setting(spec, 'path'), create: isOn(spec, 'create') };
  });
}

/** The fields that one spec reaches. With `create`, some may not exist yet. */
export function reach(tree: Tree, spec: FieldSpec): Path[] {
  const steps = parseFieldSpecPath(spec.path);
  const walk = (node: Tree | undefined, depth: number, path: Path): Path[] => {
    const step = steps[depth];
    if (!step) return [path];
    if (Array.isArray(node)) return node.flatMap((item, index) => walk(item, depth, [...path, index]));
    const next = at(node, step.key);
    const mayCreate = spec.create && !step.isList && (node instanceof Map || isNull(node));
    return isNull(next) && !mayCreate ? [] : walk(next, depth + 1, [...path, step.key]);
  };
  return walk(tree, 0, []);
}

/** Replaces each field that the specs reach with what `change` returns, if anything. */
export function changeFields(
  resource: Resource,
  specs: readonly FieldSpec[],
  change: (value: Tree | undefined, path: Path) => Tree | undefined,
): void {
  const id = idOf(resource);
  for (const spec of specs) {
    if (!hasGvk(id, spec)) continue;
    for (const path of reach(resource.tree, spec)) {
      const changed = change(at(resource.tree, ...path), path);
      if (changed) resource.tree = put(resource.tree, path, changed);
    }
  }
}

const SORTED_FIRST =
  `Namespace ResourceQuota StorageClass CustomResourceDefinition ServiceAccount PodSecurityPolicy
  Role ClusterRole RoleBinding ClusterRoleBinding ConfigMap Secret Endpoints Service LimitRange PriorityClass
  PersistentVolume PersistentVolumeClaim Deployment StatefulSet CronJob PodDisruptionBudget`.split(/\s+/);

function sortKey({ group, version, kind = '' }: FieldSpec): string {
  const rank = SORTED_FIRST.includes(kind)
    ? 0
    : /^(?:Mutating|Validating)WebhookConfiguration$/.test(kind)
      ? 2
      : 1;
  return [rank, group || '~G', version || '~V', kind || '~K'].join('_');
}

export function sortSpecs(specs: readonly FieldSpec[]): FieldSpec[] {
  const keyed = specs.map((spec) => ({ spec, key: sortKey(spec) }));
  return keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key)).map(({ spec }) => spec);
}

/** kustomize drops a spec when it holds a narrower one for the path, so a custom spec can switch a default off. */
export function mergeSpecs(held: readonly FieldSpec[], incoming: readonly FieldSpec[]): FieldSpec[] {
  const merged = [...held];
  const gvkOf = ({ group = '', version = '', kind = '' }: FieldSpec): Gvk => ({ group, version, kind });
  for (const spec of incoming)
    if (!merged.some((other) => other.path === spec.path && hasGvk(gvkOf(other), spec))) merged.push(spec);
  return sortSpecs(merged);
}
