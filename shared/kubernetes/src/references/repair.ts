import type { Path } from '@krm-fleet/yaml';
import type { KnownResources } from '../history.ts';
import { InputError, fieldPath } from '../input-error.ts';
import { describeId, idOf, type Resource, type ResourceId } from '../resource.ts';
import type { Workload } from '../workloads.ts';
import { referenceFinder } from './find.ts';
import type { Reference, ReferenceRule } from './reference.ts';
import { Resolver, namespaceIn, type Move, type Rename } from './resolver.ts';

export interface RepairOptions {
  rules: readonly ReferenceRule[];
  workloads: readonly Workload[];
  renames?: readonly Rename[];
  /** Warn of references that point at nothing in the input. */
  warnOfDangling?: boolean;
  excludes(resource: Resource, reference: Reference): boolean;
  followed(reference: Reference, target: { kind: string; name: string }): void;
  warn(message: string, resource: Resource, path: Path): void;
}

export function snapshotIds(resources: KnownResources): Map<Resource, ResourceId> {
  return new Map(resources.all.map((resource) => [resource, idOf(resource)]));
}

/** Points every reference at the present identity of the resource that it meant when `before` was taken. */
export function repairReferences(
  resources: KnownResources,
  before: ReadonlyMap<Resource, ResourceId>,
  options: RepairOptions,
): void {
  new Repair(resources, before, options).run();
}

class Repair {
  private readonly resolver: Resolver;
  /** Where the resources of a kind went, by `kind/old namespace`. */
  private readonly departures = new Map<string, string>();

  constructor(
    private readonly resources: KnownResources,
    before: ReadonlyMap<Resource, ResourceId>,
    private readonly options: RepairOptions,
  ) {
    this.resolver = new Resolver(resources, before, options.renames ?? []);
  }

  run(): void {
    const { resolver, options } = this;
    if (!options.warnOfDangling && !resolver.moves.some((move) => this.hasHistory(move))) return;
    resolver.buildIndexes();
    for (const { before, after } of resolver.moves) {
      if (before.namespace && after.namespace && before.namespace !== after.namespace) {
        this.departures.set(`${before.kind}/${before.namespace}`, after.namespace);
      }
    }
    const referencesOf = referenceFinder(
      options.rules,
      options.workloads,
      (to, name) => resolver.clusterScoped(to, name)[0]?.resource,
    );
    const editable = new Set(this.resources.editable);
    for (const referrer of resolver.moves) {
      const { resource } = referrer;
      if (!resource || !editable.has(resource)) continue;
      // All are read before any is written, so a field that two rules reach is renamed once.
      for (const reference of referencesOf(resource))
        if (!options.excludes(resource, reference)) this.follow(reference, referrer, resource);
    }
  }

  private hasHistory({ before, after, history }: Move): boolean {
    return (
      before.name !== after.name || before.namespace !== after.namespace || !!history?.previousIds.length
    );
  }

  private follow(reference: Reference, referrer: Move, resource: Resource): void {
    const resolved = this.resolver.resolve(reference, referrer);
    const targets =
      resolved.length === 0 && reference.loose ? this.resolver.resolveByName(reference) : resolved;
    const [target] = targets;
    if (!target) return this.followNothing(reference, referrer, resource);

    const namespaceFor = (move: Move): string | undefined =>
      resolved.length > 0 ? this.namespaceToWrite(reference, referrer, move) : undefined;
    const namespace = namespaceFor(target);
    const rivals = targets.filter(
      (other) => other.after.name !== target.after.name || namespaceFor(other) !== namespace,
    );
    if (rivals.length > 0 && !reference.addName) {
      if (
        rivals.every((other) => other.after.name === reference.name) &&
        target.after.name === reference.name
      )
        return;
      const names = targets.map(({ after }) => describeId(after)).join(' or ');
      throw new InputError(
        `"${reference.name}" could mean ${names}; state its namespace, or exclude this field`,
        resource,
        this.pathOf(reference, resource),
      );
    }

    if (target.after.name !== reference.name || namespace !== undefined)
      this.point(reference, target.before, target.after.name, namespace);
    for (const rival of rivals) reference.addName?.(rival.after.name);
    if (reference.statesNamespace === 'never' && targets.every((move) => isSeparated(referrer, move))) {
      const message = `${describeId(target.after)} is now in another namespace, where this reference cannot reach it; move both, or neither`;
      this.options.warn(message, resource, this.pathOf(reference, resource));
    }
  }

  private namespaceToWrite(reference: Reference, referrer: Move, target: Move): string | undefined {
    const { namespace } = target.after;
    if (target.clusterScoped || reference.statesNamespace === 'never' || namespace === reference.namespace)
      return undefined;
    if (reference.namespace !== undefined) return namespace;
    if (reference.statesNamespace === 'always' && this.hasHistory(target)) return namespace;
    return isSeparated(referrer, target) ? namespaceIn(target.after) : undefined;
  }

  private followNothing(reference: Reference, referrer: Move, resource: Resource): void {
    const { to, name } = reference;
    if (!('kind' in to)) return;
    if (to.kind === 'Namespace') {
      // Most packages have no Namespace object, yet a resource that names its own namespace means to.
      const ownMove = referrer.before.namespace === name ? referrer.after.namespace : undefined;
      const moved =
        reference.occupant === undefined ? ownMove : this.departures.get(`${reference.occupant}/${name}`);
      if (moved !== undefined && moved !== name) this.point(reference, { ...to, name }, moved, undefined);
    } else if (
      this.options.warnOfDangling &&
      !reference.optional &&
      !(to.kind === 'ServiceAccount' && name === 'default')
    ) {
      const wanted = describeId({ kind: to.kind, name, namespace: reference.namespace });
      this.options.warn(
        `points at ${wanted}, which is not in the input`,
        resource,
        this.pathOf(reference, resource),
      );
    }
  }

  private point(
    reference: Reference,
    target: { kind: string; name: string },
    name: string,
    namespace: string | undefined,
  ): void {
    reference.point(name, namespace);
    this.options.followed(reference, target);
  }

  private pathOf({ holder, key }: Reference, resource: Resource): Path {
    return fieldPath(resource, holder, key);
  }
}

/** Whether the step parted two resources that shared a namespace. */
function isSeparated(referrer: Move, target: Move): boolean {
  if (referrer.clusterScoped || target.clusterScoped) return false;
  return (
    namespaceIn(referrer.before) === namespaceIn(target.before) &&
    namespaceIn(referrer.after) !== namespaceIn(target.after)
  );
}
