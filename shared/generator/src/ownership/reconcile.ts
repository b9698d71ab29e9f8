import {
  GENERATED_AS,
  OWNER,
  annotationOf,
  annotationsOf,
  describeId,
  describeResource,
  idOf,
  isLocalConfig,
  nameOf,
  namespaceOf,
  type Resource,
} from '@krm-fleet/kubernetes';
import type { Context } from '@krm-fleet/runtime';
import { equal } from '@krm-fleet/yaml';
import { annotate, isBookkeeping } from '../annotations.ts';
import { identityOf, kindAndNamespaceOf } from '../identity.ts';
import { ownershipOf } from './owned.ts';
import { followEarlierRenames } from './renames.ts';

/** Makes `wanted` the owner's resources: adds the new ones, updates those of earlier runs, removes the rest. */
export function reconcile(
  owner: Resource,
  wanted: readonly Resource[],
  onePerNamespace: readonly string[],
  context: Context,
): void {
  const wantedIds = new Set(wanted.map((resource) => generatedId(resource, owner)));
  const { owned, isRenamed, stamp } = ownershipOf(owner, wantedIds, context);
  reportClashes(owner, wanted, owned, context);
  const sole = wanted.filter(({ kind }) => onePerNamespace.includes(kind));
  for (const resource of sole) reportRivals(owner, resource, owned, context);
  followEarlierRenames(owner, wanted, owned, context.resources);

  const earlier = byGeneratedId(isRenamed ? new Set() : owned, context);
  if (isRenamed) context.remove([...owned]);
  for (const resource of wanted) {
    const id = generatedId(resource, owner);
    annotate(resource, { [OWNER]: stamp, [GENERATED_AS]: id });
    const existing = earlier.get(id);
    if (existing) update(existing, resource);
    else context.add(resource, `${nameOf(owner)}.generated.yaml`);
    earlier.delete(id);
  }
  context.remove([...earlier.values()]);
}

/** Leaves out the owner's namespace, so that a move updates resources where they are. */
function generatedId(resource: Resource, owner: Resource): string {
  const { group, kind, namespace, name } = idOf(resource);
  return describeId({
    kind: group ? `${kind}.${group}` : kind,
    namespace: namespace === namespaceOf(owner) ? undefined : namespace,
    name,
  });
}

function byGeneratedId(owned: ReadonlySet<Resource>, { report }: Context): Map<string, Resource> {
  const found = new Map<string, Resource>();
  for (const resource of owned) {
    const id = annotationOf(resource, GENERATED_AS) ?? describeResource(resource);
    const twin = found.get(id);
    // One is somebody's copy, which removing the surplus would destroy.
    if (twin) {
      const advice = `delete the copy, or remove its ${OWNER} annotation`;
      report.error(
        `this and ${describeResource(twin)} both claim to be the generated ${id}; ${advice}`,
        resource,
      );
    }
    found.set(id, resource);
  }
  return found;
}

const identityIn = (resource: Resource): string[] => [identityOf(resource)];

function reportClashes(
  owner: Resource,
  wanted: readonly Resource[],
  owned: ReadonlySet<Resource>,
  { resources, report }: Context,
): void {
  const identities = new Set(wanted.map((resource) => identityOf(resource)));
  for (const resource of resources.filedUnder(identityIn, [...identities])) {
    if (owned.has(resource) || isLocalConfig(resource) || !identities.has(identityOf(resource))) continue;
    const other = annotationOf(resource, OWNER);
    const problem = other ? `it belongs to ${other}` : 'it was not generated';
    const advice = 'rename one of the two, or remove this one';
    report.error(`${describeResource(owner)} would overwrite this, but ${problem}; ${advice}`, resource);
  }
}

const kindIn = (resource: Resource): string[] => [kindAndNamespaceOf(resource)];

/** Of the others of its kind in its namespace, where there may be only one. */
function reportRivals(
  owner: Resource,
  sole: Resource,
  owned: ReadonlySet<Resource>,
  { resources, report }: Context,
): void {
  const place = kindAndNamespaceOf(sole);
  for (const rival of resources.filedUnder(kindIn, [place])) {
    if (owned.has(rival) || isLocalConfig(rival) || kindAndNamespaceOf(rival) !== place) continue;
    if (nameOf(rival) === nameOf(sole)) continue;
    const problem = `${describeResource(owner)} also has a ${sole.kind}, and a namespace can hold only one`;
    report.error(`${problem}; move one of the two to another namespace, or remove one`, rival);
  }
}

/**
 * Also undoes what later steps did in the last run, since they are about to run again. The runtime rewrites
 * only the values that end up different.
 */
function update(existing: Resource, wanted: Resource): void {
  const bookkeeping = Object.entries(annotationsOf(existing) ?? {}).filter(([key]) => isBookkeeping(key));
  annotate(wanted, Object.fromEntries(bookkeeping));
  if (equal(existing, wanted)) return;
  for (const key of Object.keys(existing)) delete existing[key];
  Object.assign(existing, wanted);
}
