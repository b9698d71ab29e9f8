import type { Path } from '@krm-fleet/yaml';
import type { ReferenceRule } from './configuration.ts';
import { changeFields } from './field-specs.ts';
import { effectiveNamespace, hasGvk, idOf, idsOf, isClusterScoped, type Resource } from './resource.ts';
import { Leaf, at, put, text, type Tree } from './tree.ts';

/**
 * Repairs references to renamed resources. Where several could be meant, kustomize picks by prefix; here
 * all their names are joined, so the field counts as changed and no var that touches it is migrated.
 */
export function repairNameReferences(resources: Resource[], rules: readonly ReferenceRule[]): void {
  const byOldName = new Map<string, Resource[]>();
  for (const resource of resources)
    for (const name of new Set(resource.previousIds.map((id) => id.name)))
      byOldName.set(name, [...(byOldName.get(name) ?? []), resource]);
  if (byOldName.size === 0) return;

  for (const referrer of resources) {
    const from = idOf(referrer);
    const isVisible = (candidate: Resource): boolean => {
      const id = idOf(candidate);
      if (isClusterScoped(from) || isClusterScoped(id)) return true;
      return effectiveNamespace(id) === effectiveNamespace(from);
    };

    for (const { target, fieldSpecs } of rules) {
      const repair = (reference: Tree, path: Path): Tree => {
        if (Array.isArray(reference)) return reference.map((item) => repair(item, path));
        const name = text(reference instanceof Map ? reference.get('name') : reference);
        const namespace = text(at(reference, 'namespace'));
        const roleKind = path[0] === 'roleRef' ? text(at(referrer.tree, 'roleRef', 'kind')) : '';
        const ids = (byOldName.get(name) ?? [])
          .filter(
            (candidate) => hasGvk(idOf(candidate), target) && hasGvk(idOf(candidate), { kind: roleKind }),
          )
          .filter((candidate) => isVisible(candidate) || (path[0] === 'subjects' && namespace !== ''))
          .filter(
            (candidate) => !namespace || idsOf(candidate).some((id) => effectiveNamespace(id) === namespace),
          )
          .map(idOf);
        const joined = (part: 'name' | 'namespace'): string =>
          [...new Set(ids.map((id) => id[part]))].join('|');
        const set = (tree: Tree, key: Path, value: string): Tree =>
          value === '' || value === text(at(tree, ...key)) ? tree : put(tree, key, new Leaf(value));
        if (reference instanceof Leaf) return set(reference, [], joined('name'));
        return set(set(reference, ['name'], joined('name')), ['namespace'], joined('namespace'));
      };
      changeFields(referrer, fieldSpecs, (old, path) => old && repair(old, path));
    }
  }
}
