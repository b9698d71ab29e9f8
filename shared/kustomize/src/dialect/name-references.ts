// How kustomize follows renames. It goes through its table entry by entry, and rewrites each field by its
// text alone, so it can rewrite a field twice, or one that names another kind.
import {
  InputError,
  NO_NAMESPACE,
  describeId,
  fieldPath,
  idOf,
  isText,
  visitFields,
  wrongType,
  type FieldSpec,
  type KindFilter,
  type Resource,
  type ResourceId,
} from '@krm-fleet/kubernetes';
import type { Context, Item } from '@krm-fleet/runtime';
import { child, isMap, setChild, textOf, type Container, type Key, type Mapping } from '@krm-fleet/yaml';
import type { FieldTables } from './default-fields.ts';
import { isSelected } from './merged-fields.ts';
import { effectiveNamespace } from './scope.ts';

interface Entry {
  item: Item;
  id: ResourceId;
  namespace: string;
  firstNamespace: string;
}

interface Rule {
  to: KindFilter;
  spec: FieldSpec;
}

function entryOf(item: Item, isClusterScoped: boolean): Entry {
  const id = idOf(item.value);
  return {
    item,
    id,
    namespace: isClusterScoped ? NO_NAMESPACE : effectiveNamespace(id),
    firstNamespace: isClusterScoped ? NO_NAMESPACE : effectiveNamespace(item.previousIds[0] ?? id),
  };
}

function push<T>(map: Map<string, T[]>, key: string, value: T): void {
  const list = map.get(key);
  if (!list) map.set(key, [value]);
  else if (list.at(-1) !== value) list.push(value);
}

function endAlike(a: readonly string[], b: readonly string[], emptyPasses: boolean): boolean {
  const length = Math.min(a.length, b.length);
  if (length === 0) return emptyPasses || a.length === b.length;
  return a.slice(-length).every((text, index) => text === b[b.length - length + index]);
}

const knownRules = new WeakMap<FieldTables['nameReference'], Map<string, Rule[]>>();

export function followAsKustomize(context: Context, table: FieldTables['nameReference']): void {
  const { resources } = context;
  const entries = resources.editable.map((resource) =>
    entryOf(resources.itemOf(resource), resources.isClusterScoped(resource)),
  );
  const referents = new Referents(entries);
  const rulesByKind = knownRules.get(table) ?? new Map<string, Rule[]>();
  knownRules.set(table, rulesByKind);
  for (const referrer of entries) {
    const kind = referrer.item.previousIds[0] ?? referrer.id;
    const key = `${kind.group}/${kind.version}/${kind.kind}`;
    let rules = rulesByKind.get(key);
    if (!rules) {
      rules = table.flatMap((to) =>
        to.fieldSpecs.filter((spec) => isSelected(kind, spec)).map(({ path }) => ({ to, spec: { path } })),
      );
      rulesByKind.set(key, rules);
    }
    if (rules.length > 0) new Referrer(referrer, referents, context).follow(rules);
  }
}

class Referents {
  readonly byPreviousName = new Map<string, Entry[]>();
  /** For each namespace that resources started in, where they are now. */
  private readonly destinations = new Map<string, Set<string>>();

  constructor(entries: readonly Entry[]) {
    for (const entry of entries) {
      for (const { name } of entry.item.previousIds) push(this.byPreviousName, name, entry);
      const known = this.destinations.get(entry.firstNamespace) ?? new Set<string>();
      this.destinations.set(entry.firstNamespace, known.add(entry.namespace));
    }
  }

  /** Whether a resource that is now in one of `visible`, or anywhere, started in this namespace. */
  startedIn(namespace: string, visible: ReadonlySet<string> | undefined): boolean {
    const now = this.destinations.get(namespace);
    return now !== undefined && (!visible || [...visible].some((each) => now.has(each)));
  }
}

class Referrer {
  private readonly resource: Resource;
  /** The namespaces that it can see into. Undefined for all. */
  private readonly visible: Set<string> | undefined;

  constructor(
    private readonly own: Entry,
    private readonly referents: Referents,
    private readonly context: Context,
  ) {
    this.resource = own.item.value;
    if (own.namespace === NO_NAMESPACE) return;
    this.visible = new Set([own.namespace, NO_NAMESPACE]);
    const { kind, subjects } = this.resource;
    for (const subject of kind === 'RoleBinding' && Array.isArray(subjects) ? subjects.filter(isMap) : []) {
      if (subject.kind !== 'ServiceAccount' || subject.namespace === undefined) continue;
      if (typeof subject.namespace !== 'string')
        throw wrongType(this.resource, subject, 'namespace', 'a string');
      this.visible.add(subject.namespace);
    }
  }

  follow(rules: readonly Rule[]): void {
    for (const rule of rules) {
      const visit = (parent: Mapping, key: string): void => {
        const value = parent[key];
        if (Array.isArray(value)) for (const index of value.keys()) this.followOne(value, index, rule);
        else this.followOne(parent, key, rule);
      };
      visitFields(this.resource, rule.spec, visit, this.context.dialect);
    }
  }

  private followOne(holder: Container, key: Key, rule: Rule): void {
    const value = child(holder, key);
    if (Array.isArray(value)) throw wrongType(this.resource, holder, key, 'a name, or a map with one');
    if (!isMap(value)) return void this.point(holder, key, rule, undefined);
    if (value.name === undefined) {
      const message = 'kustomize takes this for a reference, but it has no name';
      throw new InputError(message, this.resource, fieldPath(this.resource, holder, key));
    }
    const referent = this.point(value, 'name', rule, value);
    if (referent?.id.namespace) this.write(value, 'namespace', referent.id.namespace, referent);
  }

  private point(holder: Container, key: Key, rule: Rule, map: Mapping | undefined): Entry | undefined {
    const named = this.referents.byPreviousName.get(textOf(holder, key) ?? '');
    if (!named) return undefined;
    const [referent, ...others] = this.narrow(named.filter((entry) => this.mayMean(entry, rule, map)));
    if (!referent) return undefined;
    const { name, namespace } = referent.id;
    if (others.some(({ id }) => id.name !== name || (map && id.namespace !== namespace))) {
      const names = [referent, ...others].map(({ id }) => describeId(id)).join(' or ');
      const message = `kustomize cannot tell whether this means ${names}`;
      throw new InputError(message, this.resource, fieldPath(this.resource, holder, key));
    }
    this.write(holder, key, name, referent);
    return referent;
  }

  private mayMean(entry: Entry, { to, spec }: Rule, map: Mapping | undefined): boolean {
    const { visible, own, resource } = this;
    const wasOfKind = (kind: KindFilter): boolean =>
      entry.item.previousIds.some((id) => isSelected(id, kind));
    if (!wasOfKind(to) || (visible && !visible.has(entry.namespace))) return false;
    if (
      visible &&
      ![own.namespace, NO_NAMESPACE].includes(entry.namespace) &&
      entry.id.kind !== 'ServiceAccount'
    )
      return false;
    const [group, kind] = [child(resource.roleRef, 'apiGroup'), child(resource.roleRef, 'kind')];
    if (
      spec.path.endsWith('roleRef/name') &&
      typeof group === 'string' &&
      isText(kind) &&
      !wasOfKind({ group, kind })
    )
      return false;
    if (map?.namespace === undefined) return true;
    const stated = textOf(map, 'namespace') ?? '';
    return stated === (this.referents.startedIn(stated, visible) ? entry.firstNamespace : entry.namespace);
  }

  private narrow(candidates: Entry[]): Entry[] {
    const { prefixes, suffixes } = this.own.item;
    return [true, false].reduce(
      (left, emptyPasses) =>
        left.length < 2
          ? left
          : left.filter(
              ({ item }) =>
                endAlike(item.prefixes, prefixes, emptyPasses) &&
                endAlike(item.suffixes, suffixes, emptyPasses),
            ),
      candidates,
    );
  }

  private write(holder: Container, key: Key, text: string, { item, id }: Entry): void {
    if (textOf(holder, key) === text) return;
    setChild(holder, key, text);
    this.context.because(holder, key, `follows ${id.kind}/${item.previousIds[0]?.name}`);
  }
}
