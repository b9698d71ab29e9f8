import type { Container, Key, Path } from '@krm-fleet/yaml';
import { reasonAmong } from '../facts/conditions.ts';
import type { KnownResources } from '../history.ts';
import { InputError, fieldPath } from '../input-error.ts';
import { describeId, describeResource, idOf, isSecret, type Resource, type ResourceId } from '../resource.ts';
import { referenceFinder, type ExtraRules } from './find.ts';
import { inRelease } from './helm-values.ts';
import { followNamesInLabels } from './names-in-labels.ts';
import { isOptional, type Reference } from './reference.ts';
import { Resolver, namespaceIn, type Move, type Rename } from './resolver.ts';

export interface Field {
  holder: Container;
  key: Key;
}

export interface RepairOptions extends ExtraRules {
  renames?: readonly Rename[];
  /** Warn of references that point at nothing in the input. */
  warnOfDangling?: boolean;
  /** Whether two resources go to different clusters, so that neither can mean the other. */
  areApart?(a: Resource, b: Resource): boolean;
  excludes(resource: Resource, field: Field): boolean;
  /** Gives a resource the name by which a controller will look for it. False if it must keep its own. */
  rename?(resource: Resource, name: string): boolean;
  followed(field: Field, target: { kind: string; name: string }): void;
  /** Told, in place of `warn`, of a reference that a move has parted from a resource of the input. */
  stranded?(message: string, resource: Resource, path: Path, target: Resource): void;
  warn(message: string, resource: Resource, path: Path, code?: string): void;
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

/** A resource that may be changed. */
export type Referrer = Move & { resource: Resource };

class Repair {
  private readonly resolver: Resolver;
  /** Where the resources of a kind went, by `kind/old namespace`. */
  private readonly departures = new Map<string, string>();
  private readonly reported = new Map<Container, Set<string>>();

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
    for (const { before, earlier, after } of resolver.moves) {
      for (const { kind, namespace } of [...earlier, before]) {
        if (namespace && after.namespace && namespace !== after.namespace)
          this.departures.set(`${kind}/${namespace}`, after.namespace);
      }
    }
    const editable = new Set(this.resources.editable);
    const referrers = resolver.moves.filter((move): move is Referrer =>
      editable.has(move.resource as Resource),
    );
    const adopted = new Set(
      resolver.made.flatMap(({ made, after }) => (made?.fact.adopts ? after.kind : [])),
    );
    for (const move of referrers) {
      if (adopted.has(move.after.kind)) this.takeDictatedName(move);
      this.checkFixedNamespace(move);
    }
    followNamesInLabels(this.resources, referrers, options);

    const referencesOf = referenceFinder(this.resources.kinds.facts, options, resolver);
    for (const referrer of referrers) {
      const { resource } = referrer;
      // All are read before any is written, so a field that two rules reach is renamed once.
      const found = referencesOf(resource);
      for (const reference of found.references)
        if (!options.excludes(resource, reference)) this.follow(reference, referrer, resource);
      found.writeTexts();
      this.reported.clear();
    }
  }

  /** A claim made ahead for a StatefulSet, say, must keep the name by which the StatefulSet looks for it. */
  private takeDictatedName(move: Referrer): void {
    const { resource, after } = move;
    const [adopter, ...others] = this.inReach(resource, this.resolver.adoptersOf(move));
    if (!adopter?.made || [adopter, ...others].some((one) => one.after.name === after.name)) return;
    const { name } = adopter.after;
    const { maker } = adopter.made;
    const isClear = others.every((other) => other.after.name === name) && !isSeparated(move, adopter);
    if (isClear && resource.metadata && this.options.rename?.(resource, name)) {
      this.options.followed({ holder: resource.metadata, key: 'name' }, idOf(maker));
      move.after = { ...after, name };
    } else {
      const message = `${describeResource(maker)} will look for this as ${describeId(adopter.after)}; rename and move both, or neither`;
      this.options.warn(message, resource, ['metadata', 'name']);
    }
  }

  private checkFixedNamespace({ resource, before, earlier, after }: Referrer): void {
    const { fixedNamespaces } = this.resources.kinds.facts.of(resource);
    const { namespace } = earlier[0] ?? before;
    if (fixedNamespaces.length === 0 || namespace === undefined || namespace === after.namespace) return;
    const reason = reasonAmong(fixedNamespaces, {
      ...resource,
      metadata: { ...resource.metadata, namespace },
    });
    if (reason === undefined) return;
    this.options.warn(
      `has left "${namespace}", but ${reason}`,
      resource,
      ['metadata', 'namespace'],
      'fixed-namespace',
    );
  }

  /** A long text may say the same many times. */
  private warnOnce(message: string, reference: Reference, resource: Resource, code?: string): void {
    const said = this.reported.get(reference.holder) ?? new Set<string>();
    this.reported.set(reference.holder, said);
    if (said.size === said.add(`${reference.key} ${message}`).size) return;
    this.options.warn(message, resource, this.pathOf(reference, resource), code);
  }

  private hasHistory({ before, after, history }: Move): boolean {
    return (
      before.name !== after.name || before.namespace !== after.namespace || !!history?.previousIds.length
    );
  }

  private follow(reference: Reference, referrer: Move, resource: Resource): void {
    if (reference.advice !== undefined) return this.advise(reference, referrer, resource);
    const resolved = this.inReach(resource, this.resolver.resolve(reference, referrer));
    const targets =
      resolved.length === 0 && reference.matchesByName
        ? this.inReach(resource, this.resolver.resolveByName(reference))
        : resolved;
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
      const message = `"${reference.name}" could mean ${names}; state its namespace, or exclude this field`;
      if (reference.isInferred) return this.warnOnce(message, reference, resource);
      throw new InputError(message, resource, this.pathOf(reference, resource));
    }

    if (target.after.name !== reference.name || namespace !== undefined)
      this.point(reference, { ...target.before, name: reference.name }, target.after.name, namespace);
    for (const rival of rivals) reference.addName?.(rival.after.name);
    const isLocal = reference.statesNamespace === 'never' && !reference.anyNamespace;
    if (isLocal && targets.every((move) => isSeparated(referrer, move))) {
      const message = `${describeId(target.after)} is now in another namespace, where this reference cannot reach it; move both, or neither`;
      const [path, stranded] = [this.pathOf(reference, resource), target.resource ?? target.made?.maker];
      if (stranded && !reference.isInferred && this.options.stranded)
        this.options.stranded(message, resource, path, stranded);
      else this.options.warn(message, resource, path);
    }
  }

  private inReach(resource: Resource, targets: Move[]): Move[] {
    return targets.filter((move) => {
      const target = move.resource ?? move.made?.maker;
      return !target || !this.options.areApart?.(resource, target);
    });
  }

  private advise(reference: Reference, referrer: Move, resource: Resource): void {
    const { name, namespace, advice } = reference;
    const [was, is] = [referrer.earlier[0] ?? referrer.before, referrer.after].map((id) =>
      inRelease(reference, id.name),
    );
    const targets = this.inReach(
      resource,
      this.resolver.resolve({ ...reference, name: was ?? name }, referrer),
    );
    const isStill = ({ after }: Move): boolean =>
      after.name === is && (namespace ?? after.namespace) === after.namespace;
    // The warning would show a Secret's value.
    if (!targets[0] || targets.some(isStill) || isSecret(resource)) return;
    const word = namespace === undefined ? name : `${name}.${namespace}`;
    const message = `"${word}" is left as it is, but it named what is now ${describeId(targets[0].after)}; ${advice}`;
    this.warnOnce(message, reference, resource, 'possible-reference');
  }

  private namespaceToWrite(reference: Reference, referrer: Move, target: Move): string | undefined {
    const { namespace } = target.after;
    if (target.clusterScoped || reference.statesNamespace === 'never' || namespace === reference.namespace)
      return undefined;
    if (reference.namespace !== undefined) return namespace;
    if (reference.statesNamespace === 'always' && !target.made && this.hasHistory(target)) return namespace;
    return isSeparated(referrer, target) ? namespaceIn(target.after) : undefined;
  }

  private followNothing(reference: Reference, referrer: Move, resource: Resource): void {
    const { to, name, namespace, movesWith } = reference;
    if (!('kind' in to)) return;
    const mentioned = to.kind === 'Namespace' ? name : namespace;
    const departed = movesWith && this.departures.get(`${movesWith}/${mentioned}`);
    if (to.kind === 'Namespace') {
      // Most packages have no Namespace object, yet a resource that names its own namespace means to.
      const wasOwn = [referrer.before, ...referrer.earlier].some((id) => id.namespace === name);
      const moved = movesWith === undefined && wasOwn ? referrer.after.namespace : departed;
      if (moved && moved !== name) this.point(reference, { ...to, name }, moved, undefined);
    } else if (departed) {
      this.point(reference, { kind: 'Namespace', name: mentioned ?? '' }, name, departed);
    } else if (this.options.warnOfDangling && !isOptional(reference)) {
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
