import type { History, KnownResources } from '../history.ts';
import { DEFAULT_NAMESPACE, idOf, type Resource, type ResourceId } from '../resource.ts';
import type { Reference } from './reference.ts';

/** A resource's identity before and after a step. */
export interface Move {
  /** Undefined for a rename that was declared, of a resource that need not be in the input. */
  resource: Resource | undefined;
  before: ResourceId;
  after: ResourceId;
  /** Its other ids to which references may still point, such as those that it had in a base. */
  earlier: ResourceId[];
  history: History | undefined;
  clusterScoped: boolean;
}

/** A rename made elsewhere. Without a group or namespace, any matches. */
export interface Rename {
  group?: string;
  kind: string;
  namespace?: string;
  from: string;
  to: string;
}

/** Kinds that have moved out of the `extensions` group are the same objects under both names. */
const FORMERLY_EXTENSIONS = new Set(['apps', 'networking.k8s.io', 'policy']);

function sameGroup(a: string, b: string): boolean {
  return (
    a === b ||
    (a === 'extensions' && FORMERLY_EXTENSIONS.has(b)) ||
    (b === 'extensions' && FORMERLY_EXTENSIONS.has(a))
  );
}

export function namespaceIn(id: ResourceId): string {
  return id.namespace ?? DEFAULT_NAMESPACE;
}

class Index {
  private readonly byNamespace = new Map<string, Map<string, Move[]>>();

  add(namespace: string, name: string, move: Move): void {
    let byName = this.byNamespace.get(namespace);
    if (!byName) this.byNamespace.set(namespace, (byName = new Map<string, Move[]>()));
    const list = byName.get(name);
    if (!list) byName.set(name, [move]);
    else if (list.at(-1) !== move) list.push(move);
  }

  get(namespace: string, name: string): Move[] {
    return this.byNamespace.get(namespace)?.get(name) ?? [];
  }
}

const CLUSTER = '';
const ANYWHERE = '*';

/** Finds the resources that a reference meant before a step renamed or moved them. */
export class Resolver {
  readonly moves: Move[];
  /** Each is keyed by the names from before the step. */
  private readonly byOldNamespace = new Index();
  private readonly byNewNamespace = new Index();
  private readonly byEarlierNamespace = new Index();

  constructor(
    private readonly resources: KnownResources,
    before: ReadonlyMap<Resource, ResourceId>,
    private readonly renames: readonly Rename[],
  ) {
    this.moves = resources.all.map((resource) => {
      const after = idOf(resource);
      const was = before.get(resource) ?? after;
      const history = resources.historyOf(resource);
      const earlier = history.previousIds
        .slice(history.repairedIds)
        .filter(({ name, namespace }) => name !== was.name || namespace !== was.namespace);
      const clusterScoped = resources.isClusterScoped(resource);
      return { resource, before: was, after, earlier, history, clusterScoped };
    });
  }

  /** Call once, before `resolve`. A step that moved nothing never needs it. */
  buildIndexes(): void {
    for (const move of this.moves) {
      for (const { name } of [move.before, ...move.earlier]) {
        this.byOldNamespace.add(move.clusterScoped ? CLUSTER : namespaceIn(move.before), name, move);
        if (move.clusterScoped) continue;
        this.byOldNamespace.add(ANYWHERE, name, move);
        if (move.after.namespace !== move.before.namespace)
          this.byNewNamespace.add(namespaceIn(move.after), name, move);
        for (const id of move.earlier) this.byEarlierNamespace.add(namespaceIn(id), name, move);
      }
    }
  }

  clusterScoped(to: Reference['to'], name: string): Move[] {
    return this.byOldNamespace.get(CLUSTER, name).filter((move) => this.isOfKind(move.before, to));
  }

  resolve(reference: Reference, referrer: Move): Move[] {
    const { to, name, namespace } = reference;
    const declared = this.declared(reference, referrer);
    if (declared) return [declared];

    const within = (index: Index, where: string): Move[] =>
      index.get(where, name).filter((move) => this.isOfKind(move.before, to));
    const searches =
      namespace !== undefined
        ? [
            () => within(this.byOldNamespace, namespace),
            () => within(this.byEarlierNamespace, namespace),
            () => within(this.byNewNamespace, namespace),
          ]
        : referrer.clusterScoped
          ? [() => within(this.byOldNamespace, ANYWHERE)]
          : [
              () => within(this.byOldNamespace, namespaceIn(referrer.before)),
              // A step that gathers several namespaces into one brings a reference and its target together.
              () => within(this.byNewNamespace, namespaceIn(referrer.after)),
              () => within(this.byOldNamespace, namespaceIn(referrer.after)),
            ];
    let found = this.clusterScoped(to, name);
    for (const search of searches) {
      if (found.length > 0 && 'kind' in to) break;
      const more = search();
      found = [...found, ...more];
      if (more.length > 0) break;
    }
    return found.length > 1 ? narrow(found, reference, referrer) : found;
  }

  /** For a reference whose namespace is only a placeholder: a var, or any at all if the target has none. */
  resolveByName({ to, name, namespace }: Reference): Move[] {
    return this.byOldNamespace
      .get(ANYWHERE, name)
      .filter(
        ({ before }) =>
          this.isOfKind(before, to) && (before.namespace === undefined || namespace?.includes('$(')),
      );
  }

  private declared({ to, name, namespace }: Reference, referrer: Move): Move | undefined {
    for (const rename of this.renames) {
      if (rename.from !== name) continue;
      const meant = namespace ?? (referrer.clusterScoped ? rename.namespace : namespaceIn(referrer.before));
      if (rename.namespace !== undefined && rename.namespace !== meant) continue;
      const group = rename.group === 'core' ? '' : rename.group;
      if (!this.isOfKind({ group, kind: rename.kind }, to)) continue;
      const before = {
        group: group ?? '',
        version: '',
        kind: rename.kind,
        name,
        namespace: namespace ?? referrer.before.namespace,
      };
      return {
        resource: undefined,
        before,
        after: { ...before, name: rename.to },
        earlier: [],
        history: undefined,
        clusterScoped: false,
      };
    }
    return undefined;
  }

  private isOfKind(
    { group, version, kind }: { group: string | undefined; version?: string; kind: string },
    to: Reference['to'],
  ): boolean {
    if ('kind' in to) {
      if (to.kind !== kind || (to.version && version && to.version !== version)) return false;
      return to.group === undefined || group === undefined || sameGroup(to.group, group);
    }
    const groups = to.groups.filter(
      (listed) => listed === '*' || group === undefined || sameGroup(listed, group),
    );
    return groups.some(
      (listed) =>
        to.plurals.includes('*') || to.plurals.includes(this.resources.kinds.pluralOf(group ?? listed, kind)),
    );
  }
}

/** Two bases may each have had a resource of that name. The one that gained the referrer's affixes is meant. */
function narrow(candidates: Move[], { name }: Reference, referrer: Move): Move[] {
  if (candidates.every(({ earlier }) => earlier.length === 0)) return candidates;
  const affixesOf = ({ history }: Move) => history ?? { prefixes: [], suffixes: [] };
  const own = affixesOf(referrer);
  const closeness = (move: Move): number => {
    const { prefixes, suffixes } = affixesOf(move);
    const hasSameAffixes = String([prefixes, '|', suffixes]) === String([own.prefixes, '|', own.suffixes]);
    const shared = sharedEnd(prefixes, own.prefixes) + sharedEnd(suffixes, own.suffixes);
    return (hasSameAffixes ? 1000 : 0) + 2 * shared + (move.before.name === name ? 1 : 0);
  };
  const best = Math.max(...candidates.map(closeness));
  return candidates.filter((move) => closeness(move) === best);
}

function sharedEnd<T>(a: readonly T[], b: readonly T[]): number {
  let count = 0;
  while (count < a.length && count < b.length && a.at(-1 - count) === b.at(-1 - count)) count++;
  return count;
}
