import {
  GENERATED_AS,
  annotationOf,
  idOf,
  nameOf,
  namespaceOf,
  repairReferences,
  snapshotIds,
  type Resource,
} from '@krm-fleet/kubernetes';
import { setOf, type ResourceSet } from '@krm-fleet/runtime';

/** What later steps did to one generated resource in the last run. */
interface Renaming {
  prefix: string;
  suffix: string;
  namespace: string | undefined;
}

/**
 * A later prefix step renames the package's own Secret once and for all, but we write our reference to it
 * anew in each run. So resources with the affixes that ours were given are known by their plain names too.
 */
export function followEarlierRenames(
  owner: Resource,
  wanted: readonly Resource[],
  owned: ReadonlySet<Resource>,
  input: ResourceSet,
): void {
  const renaming = [...owned].map(renamingOf).find(Boolean);
  if (!renaming) return;
  const { prefix, suffix, namespace } = renaming;

  const others = input.editable.filter((resource) => !owned.has(resource));
  const scope = setOf([...others, ...wanted].map((resource) => input.itemOf(resource)));
  const before = snapshotIds(scope);
  const taken = new Set(scope.all.map((resource) => `${resource.kind}/${nameOf(resource)}`));
  for (const other of others) {
    const id = idOf(other);
    const name = id.name.slice(prefix.length, id.name.length - suffix.length);
    const isNeighbour = id.namespace === namespace || input.isClusterScoped(other);
    if (isNeighbour && id.name === prefix + name + suffix && !taken.has(`${id.kind}/${name}`))
      before.set(other, { ...id, name, namespace: namespaceOf(owner) });
  }
  const own = new Set(wanted);
  repairReferences(scope, before, {
    rules: [],
    workloads: [],
    excludes: (resource) => !own.has(resource),
    followed() {},
    warn() {},
  });
}

function renamingOf(resource: Resource): Renaming | undefined {
  const name = nameOf(resource);
  const plainName = annotationOf(resource, GENERATED_AS)?.split('/').at(-1) ?? name;
  // A prefix may hold the plain name too, as in "myapp-app".
  const start = name.lastIndexOf(plainName);
  if (name === plainName || start < 0) return undefined;
  return {
    prefix: name.slice(0, start),
    suffix: name.slice(start + plainName.length),
    namespace: namespaceOf(resource),
  };
}
