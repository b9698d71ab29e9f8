import {
  GENERATED_AS,
  annotationOf,
  hostPackageOf,
  hostPathOf,
  nameOf,
  namespaceOf,
  ownerOf,
  stampsOf,
  type Resource,
} from '@krm-fleet/kubernetes';
import { warnIfLeftBehind, type Context } from '@krm-fleet/runtime';
import { addTo } from '@krm-fleet/yaml';

export interface Ownership {
  /** What earlier runs generated. */
  owned: Set<Resource>;
  /** Whether those are to go, with their file, since it is called after a name that the owner no longer has. */
  isRenamed: boolean;
  /** The owner annotation for what this run generates. */
  stamp: string;
}

/** `wantedIds` are the `generated-as` annotations of this run's resources. */
export function ownershipOf(owner: Resource, wantedIds: ReadonlySet<string>, context: Context): Ownership {
  const { resources } = context;
  const stamps = stampsOf(owner);
  const [stamp] = stamps;
  const owned = stampedWith(stamps, owner, resources);
  const orphans = orphansByStamp(owner, context);
  const former = owned.length > 0 ? [] : formerStamps(owner, orphans, wantedIds);
  for (const [gone, [resource]] of orphans)
    if (resource && !former.includes(gone)) warnIfLeftBehind(resource, context);
  if (former.length === 0) return { owned: new Set(owned), isRenamed: false, stamp };

  const leftBehind = former.flatMap((gone) => orphans.get(gone) ?? []);
  const [only = ''] = former;
  const isRenamed = former.length > 1 || !hasName(only, owner);
  // Where a later step of a package has moved the owner and its resources together, a new stamp would be a needless change.
  const movedAlong =
    !isRenamed &&
    !context.workspace.goneOwners.has(only) &&
    leftBehind.some((resource) => namespaceOf(resource) === namespaceOf(owner));
  return { owned: new Set(leftBehind), isRenamed, stamp: movedAlong ? only : stamp };
}

const stampIn = (resource: Resource): string[] => [ownerOf(resource) ?? []].flat();

/** Uses the index, since one run may have a thousand owners. */
function stampedWith(
  stamps: readonly string[],
  owner: Resource,
  resources: Context['resources'],
): Resource[] {
  const wanted = new Set<string | undefined>(stamps);
  return resources
    .filedUnder(stampIn, stamps)
    .filter((resource) => wanted.has(ownerOf(resource)) && resources.isEditableFor({}, resource))
    .filter((resource) => inSamePackage(resource, owner));
}

const kindOf = (stamp: string): string => stamp.slice(0, stamp.indexOf('/'));
const nameIn = (stamp: string): string => stamp.slice(stamp.lastIndexOf('/') + 1);
const hasName = (stamp: string, owner: Resource): boolean => nameIn(stamp) === nameOf(owner);

/** kpt renders a package together with its subpackages, which may have an owner of the same name. */
function inSamePackage(a: Resource, b: Resource): boolean {
  const [first, second] = [hostPackageOf(a), hostPackageOf(b)];
  return first === undefined || second === undefined || first === second;
}

/**
 * The resources of owners that no longer exist. A kpt package shows that, since it holds its own configs.
 * Elsewhere only the host can tell such an owner from a second one.
 */
function orphansByStamp(owner: Resource, { resources, workspace }: Context): Map<string, Resource[]> {
  const [own] = stampsOf(owner);
  const ownKinds = stampsOf(owner).map(kindOf);
  const isPresent = (stamp: string): boolean =>
    resources.named(nameIn(stamp), ({ value }) => stampsOf(value).includes(stamp)).length > 0;
  const isPackage = isPresent(own);
  const known = new Set([...workspace.goneOwners, ...(isPackage ? resources.all.flatMap(stampIn) : [])]);
  const absent = [...known].filter((stamp) => ownKinds.includes(kindOf(stamp)) && !isPresent(stamp));

  const orphans = new Map<string, Resource[]>();
  for (const resource of stampedWith(absent, owner, resources)) {
    const stamp = ownerOf(resource) ?? '';
    if (workspace.goneOwners.has(stamp) || isBeside(resource, owner, stamp)) addTo(orphans, stamp, resource);
  }
  return orphans;
}

/** Under another name, only resources in the owner's own folder can have been its. */
function isBeside(resource: Resource, owner: Resource, stamp: string): boolean {
  const folderOf = (item: Resource) => hostPathOf(item)?.replace(/[^/]*$/, '') ?? '';
  return hasName(stamp, owner) || folderOf(resource) === folderOf(owner);
}

/** Which of the vanished owners this one used to be: one of its name, or else one with its resources. */
function formerStamps(
  owner: Resource,
  orphans: ReadonlyMap<string, Resource[]>,
  wantedIds: ReadonlySet<string>,
): string[] {
  const namesakes = [...orphans.keys()].filter((stamp) => hasName(stamp, owner));
  if (namesakes.length > 0) return namesakes;
  const namespaceIn = (stamp: string) => stamp.split('/').slice(1, -1).at(0);
  return [...orphans].flatMap(([stamp, left]) => {
    // Resources are often named after their owner.
    const renamed = (id: string) =>
      id.replace(/[^/]*$/, (name) => name.replace(nameIn(stamp), nameOf(owner)));
    const isWanted = (resource: Resource): boolean => {
      const id = annotationOf(resource, GENERATED_AS) ?? '';
      return wantedIds.has(id) || wantedIds.has(renamed(id));
    };
    const isOurs =
      namespaceIn(stamp) === namespaceOf(owner)
        ? left.some(isWanted)
        : left.filter(isWanted).length * 2 > left.length;
    return isOurs ? [stamp] : [];
  });
}
