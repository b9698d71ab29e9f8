import { textOf, valueAt } from '@krm-fleet/yaml';
import type { MadeFact } from '../facts/kind-facts.ts';
import { hasOrdinal, withOrdinalOf, withoutOrdinal } from '../facts/name-templates.ts';
import type { BaseUse, History, KnownResources } from '../history.ts';
import { DEFAULT_NAMESPACE, idOf, type Resource, type ResourceId } from '../resource.ts';
import { madeFor } from './made-objects.ts';
import { mapsIn } from './readers.ts';
import type { Reference, Referents, Target } from './reference.ts';

/** A resource's identity before and after a step. */
export interface Move {
  /** Undefined for an object that is made at run time, and for a rename that was declared. */
  resource: Resource | undefined;
  made?: { maker: Resource; fact: MadeFact };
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
/** Where the objects are that a cluster-scoped resource makes, which may be any namespace. */
const EVERYWHERE = '/';

/** As much of a reference as says what it means. */
export type Wanted = Pick<Reference, 'to' | 'name' | 'namespace' | 'anyNamespace' | 'port'>;

/** Finds the resources that a reference meant before a step renamed or moved them. */
export class Resolver implements Referents {
  readonly moves: Move[];
  readonly made: Move[] = [];
  readsAddresses = false;
  private readonly serviceNames = new Set<string>();
  private hasOrdinals = false;
  /** Each is keyed by the names from before the step. */
  private readonly byOldNamespace = new Index();
  private readonly byNewNamespace = new Index();
  private readonly byEarlierNamespace = new Index();

  constructor(
    private readonly resources: KnownResources,
    before: ReadonlyMap<Resource, ResourceId>,
    private readonly renames: readonly Rename[],
    { withHistory = true } = {},
  ) {
    this.moves = resources.all.map((resource) => {
      const after = idOf(resource);
      const was = before.get(resource) ?? after;
      const history = resources.historyOf(resource);
      const earlier = history.previousIds
        .slice(withHistory ? history.repairedIds : Infinity)
        .filter(({ name, namespace }) => name !== was.name || namespace !== was.namespace);
      const clusterScoped = resources.isClusterScoped(resource);
      return { resource, before: was, after, earlier, history, clusterScoped };
    });
  }

  /** Call once, before `resolve`. A step that moved nothing never needs it. */
  buildIndexes(): void {
    const { facts } = this.resources.kinds;
    for (const move of madeFor(this.moves, facts)) this.made.push(move);
    this.hasOrdinals = this.made.some(({ after }) => hasOrdinal(after.name));
    for (const { kind, from } of this.renames) if (kind === 'Service') this.serviceNames.add(from);
    this.readsAddresses ||= this.serviceNames.size > 0;
    for (const move of [...this.moves, ...this.made]) {
      const { group, kind } = move.after;
      const hasAddress = group === '' && (kind === 'Service' || (kind === 'Pod' && move.made !== undefined));
      if (hasAddress && hasChanged(move)) this.readsAddresses = true;
      const wide = move.made ? EVERYWHERE : CLUSTER;
      for (const { name } of [move.before, ...move.earlier]) {
        if (hasAddress && kind === 'Service') this.serviceNames.add(name);
        this.byOldNamespace.add(move.clusterScoped ? wide : namespaceIn(move.before), name, move);
        if (move.clusterScoped) continue;
        this.byOldNamespace.add(ANYWHERE, name, move);
        if (move.after.namespace !== move.before.namespace)
          this.byNewNamespace.add(namespaceIn(move.after), name, move);
        for (const id of move.earlier) this.byEarlierNamespace.add(namespaceIn(id), name, move);
      }
    }
  }

  isService(name: string): boolean {
    return this.serviceNames.has(name);
  }

  find(target: Target, name: string): Resource | undefined {
    return this.clusterScoped(target, name)[0]?.resource;
  }

  private clusterScoped(to: Reference['to'], name: string): Move[] {
    return this.byOldNamespace.get(CLUSTER, name).filter((move) => this.isOfKind(move.before, to));
  }

  resolve(reference: Wanted, referrer: Move): Move[] {
    const declared = this.declared(reference, referrer);
    if (declared) return [declared];
    const { port } = reference;
    const found = this.search(
      reference,
      referrer,
      (move) => port === undefined || portsOf(move).includes(port),
    );
    // An object in the input is meant rather than one that would be made under its name.
    const present = found.length > 1 ? found.filter(({ made }) => !made) : found;
    return narrow(present.length > 0 ? present : found, reference, referrer);
  }

  /** The made objects that a resource of the input stands in for, because it has or had their name. */
  adoptersOf(move: Move): Move[] {
    const adopts = ({ made }: Move): boolean => made?.fact.adopts === true;
    for (const { name } of [move.before, ...move.earlier]) {
      const found = this.search({ to: { ...move.after, version: undefined }, name }, move, adopts);
      if (found.length > 0) return narrow(found, { name }, move);
    }
    return [];
  }

  private search(reference: Wanted, referrer: Move, accepts: (move: Move) => boolean): Move[] {
    const { to, name, namespace } = reference;
    const template = this.hasOrdinals ? withoutOrdinal(name) : undefined;
    const numbered = (id: ResourceId): ResourceId => ({ ...id, name: withOrdinalOf(id.name, name) });
    const within = (index: Index, where: string): Move[] => {
      const exact = index.get(where, name);
      const more = template === undefined ? [] : index.get(where, template);
      const all = more.map((move) => ({
        ...move,
        before: numbered(move.before),
        after: numbered(move.after),
      }));
      return (all.length > 0 ? [...exact, ...all] : exact).filter(
        (move) => this.isOfKind(move.before, to) && accepts(move),
      );
    };
    const searches =
      namespace !== undefined
        ? [
            () => [
              ...new Set([
                ...within(this.byOldNamespace, namespace),
                ...within(this.byEarlierNamespace, namespace),
              ]),
            ],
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
    if (reference.anyNamespace) searches.push(() => within(this.byOldNamespace, ANYWHERE));
    if (this.made.length > 0) searches.push(() => within(this.byOldNamespace, EVERYWHERE));
    let found = within(this.byOldNamespace, CLUSTER);
    for (const search of searches) {
      if (found.length > 0 && 'kind' in to) break;
      const more = search();
      found = [...found, ...more];
      if (more.length > 0) break;
    }
    return found;
  }

  /** For a reference whose namespace is only a placeholder: a var, or any at all if the target has none. */
  resolveByName({ to, name, namespace }: Wanted): Move[] {
    return this.byOldNamespace
      .get(ANYWHERE, name)
      .filter(
        ({ before }) =>
          this.isOfKind(before, to) && (before.namespace === undefined || namespace?.includes('$(')),
      );
  }

  private declared({ to, name, namespace }: Wanted, referrer: Move): Move | undefined {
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

/** Whether any id by which it may be mentioned is no longer its own. */
function hasChanged({ before, earlier, after }: Move): boolean {
  return [before, ...earlier].some(
    ({ name, namespace }) => name !== after.name || namespace !== after.namespace,
  );
}

function portsOf({ resource, made }: Move): number[] {
  if (made) return made.fact.ports ?? [];
  return mapsIn(valueAt(resource, ['spec', 'ports'])).map((entry) => Number(textOf(entry, 'port')));
}

/**
 * Two bases may each have had a resource of that name. The one that has come the longest way with the
 * referrer is meant: through the same kustomizations or, where a host has run those, with the same affixes.
 */
export function narrow(
  candidates: Move[],
  { name, namespace }: Pick<Wanted, 'name' | 'namespace'>,
  referrer: Move,
): Move[] {
  if (candidates.length < 2 || candidates.every(({ earlier }) => earlier.length === 0)) return candidates;
  const own = referrer.history;
  const tests: ((move: Move) => number | boolean)[] = [
    ({ history }) => sharedUses(history?.use, own?.use),
    ({ before }) => namespace !== undefined && namespaceIn(before) === namespace,
    ({ history }) =>
      String([history?.prefixes, '|', history?.suffixes]) === String([own?.prefixes, '|', own?.suffixes]),
    ({ history }) =>
      sharedEnd(history?.prefixes ?? [], own?.prefixes ?? []) +
      sharedEnd(history?.suffixes ?? [], own?.suffixes ?? []),
    ({ before }) => before.name === name,
  ];
  return tests.reduce((left, test) => {
    const scores = left.map((move) => Number(test(move)));
    const best = scores.reduce((a, b) => Math.max(a, b));
    return left.filter((_, index) => scores[index] === best);
  }, candidates);
}

function sharedUses(a: BaseUse | undefined, b: BaseUse | undefined): number {
  let count = 0;
  for (; a && a.number === b?.number; [a, b] = [a.inner, b.inner]) count++;
  return count;
}

function sharedEnd<T>(a: readonly T[], b: readonly T[]): number {
  let count = 0;
  while (count < a.length && count < b.length && a.at(-1 - count) === b.at(-1 - count)) count++;
  return count;
}
