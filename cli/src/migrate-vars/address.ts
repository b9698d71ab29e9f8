import { DEFAULT_NAMESPACE, idOf, type Resource } from '@krm-fleet/kubernetes';
import { formatFieldPath, matchingItems } from '@krm-fleet/kubernetes/field-path';
import type { ResourceSet } from '@krm-fleet/runtime';
import { child, isMap, textOf, valueAt, type Path, type Value } from '@krm-fleet/yaml';
import { DIALECT } from './workspace.ts';

export type Role = 'source' | 'target';

/**
 * The shortest selector for this resource alone. The name that its file gives it comes first, since that
 * outlasts a new prefix. A resource that a replacement renames goes by its kind if it can.
 */
export function selectorFor(
  resources: ResourceSet,
  resource: Resource,
  role: Role,
  isRenamed: boolean,
): Record<string, string> | undefined {
  const quote = (part: string): string =>
    role === 'target' ? part.replace(/[\\^$*+?()[\]{}|]/g, '\\$&') : part;
  const { kind, group, version } = idOf(resource);
  const ids = [...resources.previousIds(resource), idOf(resource)];
  const byName = ids.map(({ name }) => ({ kind, name: quote(name) }));
  const byNamespace = (resources.isClusterScoped(resource) ? [] : ids).map(
    ({ name, namespace = DEFAULT_NAMESPACE }) => ({ kind, name: quote(name), namespace: quote(namespace) }),
  );
  const byGroup = [...byName, ...byNamespace].map((selector) => ({
    ...(group && { group }),
    version,
    ...selector,
  }));

  return [...(isRenamed ? [{ kind }] : []), ...byName, ...byNamespace, ...byGroup].find((selector) => {
    const found = resources.select(selector, `replacement ${role}`);
    resources.settle();
    return found.length === 1 && found[0] === resource;
  });
}

/** Names a list item where that is safe, and counts otherwise. `isUnsafe` can rule out a `name` field. */
export function fieldPathFor(
  resource: Value,
  path: Path,
  role: Role,
  isUnsafe: (path: Path, name: string) => boolean,
): string | undefined {
  const steps = path.map((key, depth) => {
    if (typeof key === 'string') return keyStep(key);
    const list = valueAt(resource, path.slice(0, depth));
    const item = child(list, key);
    const name = (isMap(item) && textOf(item, 'name')) || '';
    if (
      !Array.isArray(list) ||
      !/^[\w-]+$/.test(name) ||
      isUnsafe([...path.slice(0, depth + 1), 'name'], name)
    )
      return String(key);
    // In a target the name is a pattern, so `[name=HOST]` would also write to DB_HOST.
    const match = { key: 'name', value: name };
    const matches =
      (role === 'target' && DIALECT.matchItems?.(list, match, false)) || matchingItems(list, match);
    return matches.length === 1 ? `[name=${name}]` : String(key);
  });
  return steps.includes(undefined) ? undefined : steps.join('.');
}

/** Undefined for a key that kustomize would take for an index, a wildcard or a condition. */
function keyStep(key: string): string | undefined {
  if (/^(?:[-+]?\d*|\*)$|[[\]\\]|^\s|\s$/.test(key)) return undefined;
  return formatFieldPath([key]);
}
