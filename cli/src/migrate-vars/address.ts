import type { Path } from '@krm-fleet/yaml';
import { matchingItems } from './model/field-path.ts';
import {
  effectiveNamespace,
  idMatcher,
  idOf,
  idsOf,
  selectSources,
  type Id,
  type NameIndex,
  type Resource,
} from './model/resource.ts';
import { at, items, text, type Tree } from './model/tree.ts';

export type Role = 'source' | 'target';

/**
 * The shortest selector for this resource alone. The name that its file gives it comes first, since that
 * outlasts a new prefix. A resource that a replacement renames goes by its kind if it can.
 */
export function selectorFor(
  index: NameIndex,
  resource: Resource,
  role: Role,
  isRenamed: boolean,
): Partial<Id> | undefined {
  const quote = (part: string): string =>
    role === 'target' ? part.replace(/[\\^$*+?()[\]{}|]/g, '\\$&') : part;
  const { kind, group, version } = idOf(resource);
  const byName = idsOf(resource).map((id) => ({ kind, name: quote(id.name) }));
  const byNamespace = idsOf(resource)
    .map((id) => ({
      kind,
      name: quote(id.name),
      namespace: role === 'source' ? effectiveNamespace(id) : quote(id.namespace),
    }))
    .filter(({ namespace }) => namespace !== '' && !namespace.startsWith('_'));
  const byGroup = [...byName, ...byNamespace].map((selector) => ({
    ...(group && { group }),
    version,
    ...selector,
  }));

  return [...(isRenamed ? [{ kind }] : []), ...byName, ...byNamespace, ...byGroup].find((selector) => {
    const resources = index.candidates('name' in selector ? selector.name : undefined);
    const matches = idMatcher(role === 'target' ? selector : {});
    const found =
      role === 'source'
        ? selectSources(resources, selector)
        : resources.filter((other) => idsOf(other).some(matches));
    return found.length === 1 && found[0] === resource;
  });
}

/** Names a list item where that is safe, and counts otherwise. `isUnsafe` can rule out a `name` field. */
export function fieldPathFor(
  tree: Tree,
  path: Path,
  role: Role,
  isUnsafe: (path: Path, name: string) => boolean,
): string | undefined {
  const steps = path.map((key, depth) => {
    if (typeof key === 'string') return keyStep(key);
    const namePath = [...path.slice(0, depth + 1), 'name'];
    const name = text(at(tree, ...namePath));
    if (!/^[\w-]+$/.test(name) || isUnsafe(namePath, name)) return String(key);
    // In a target the name is a pattern, so `[name=HOST]` would also write to DB_HOST.
    const step = `[name=${name}]`;
    return matchingItems(items(at(tree, ...path.slice(0, depth))), step, role === 'target').length === 1
      ? step
      : String(key);
  });
  return steps.includes(undefined) ? undefined : steps.join('.');
}

/** Undefined for a key that kustomize would take for an index, a wildcard or a condition. */
function keyStep(key: string): string | undefined {
  if (/^(?:[-+]?\d*|\*)$|[[\]\\]|^\s|\s$/.test(key)) return undefined;
  if (!key.includes('.')) return key;
  return key.includes('=') ? key.replaceAll('.', '\\.') : `[${key}]`;
}
