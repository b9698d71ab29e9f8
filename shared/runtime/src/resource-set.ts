import {
  Kinds,
  idOf,
  isCrd,
  isPackageFile,
  splitApiVersion,
  type DotRule,
  type Facts,
  type KindFactsEntry,
  type KnownResources,
  type Resource,
  type ResourceId,
  type Selector,
  type SelectorUse,
} from '@krm-fleet/kubernetes';
import { FLEET_DIALECT, type Dialect } from './dialect.ts';
import { findItem, newItem, type Item } from './item.ts';
import type { Journal } from './journal.ts';
import { ResourceIndex, type TermsOf } from './selection/resource-index.ts';

/**
 * The resources of one run or one kustomization, in order. Change only what `editable` or `select` gave
 * in the current step: the index and the journal look at those again, and at nothing else.
 */
export class ResourceSet implements KnownResources {
  /** Each item, with a number that grows from first to last. */
  private order = new Map<Item, number>();
  private numbers = { first: 0, next: 0, areInOrder: true };
  private crds = new Set<Resource>();
  private index = new ResourceIndex(this.order);
  /** Is told of each resource that is handed out. */
  private readonly watchers = new Set<(items: Iterable<Item>) => void>();
  /** Whether a reference may still name a resource by an id that it has lost. */
  hasStaleReferences = false;
  private knownAll: Resource[] | undefined;
  private knownEditable: Resource[] | undefined;
  private knownKinds: Kinds | undefined;
  private facts: Facts;

  constructor(
    readonly dialect: Dialect = FLEET_DIALECT,
    private readonly journal?: Journal,
  ) {
    this.facts = dialect.facts;
  }

  get size(): number {
    return this.order.size;
  }

  get items(): Item[] {
    if (!this.numbers.areInOrder) {
      const sorted = [...this.order].sort(([, a], [, b]) => a - b);
      this.order.clear();
      for (const [item, number] of sorted) this.order.set(item, number);
      this.numbers.areInOrder = true;
    }
    return [...this.order.keys()];
  }

  /** Everything, for reading. */
  get all(): readonly Resource[] {
    return (this.knownAll ??= this.items.map(({ value }) => value));
  }

  /** What an edit of everything reaches: all but Kptfiles, kustomizations and a pipeline's configs. */
  get editable(): readonly Resource[] {
    this.index.lendAll();
    this.journal?.open(this.order.keys());
    for (const watcher of this.watchers) watcher(this.order.keys());
    return (this.knownEditable ??= this.all.filter(
      (resource) => this.isEditable(resource) && !this.itemOf(resource).isConfig,
    ));
  }

  /** The CRDs among them. */
  get definitions(): Resource[] {
    return [...this.crds];
  }

  get kinds(): Kinds {
    return (this.knownKinds ??= new Kinds(this.definitions, this.facts));
  }

  /** Adds what a config says of kinds to what the dialect knows. */
  learn(entries: readonly KindFactsEntry[]): void {
    const facts = this.facts.with(entries);
    if (facts !== this.facts) [this.facts, this.knownKinds] = [facts, undefined];
  }

  /** What the selector matches, in order, without testing every resource. */
  select(selector: Selector, use: SelectorUse = 'target'): Resource[] {
    const hasWildDots = this.dotRule(use);
    const matches = this.dialect.compileSelector(selector, this, hasWildDots, use);
    return this.lend(this.index.candidates(selector, hasWildDots).filter(({ value }) => matches(value)));
  }

  /** Those of `select` that may be changed. */
  matching(selector: Selector): Resource[] {
    return this.select(selector).filter((resource) => this.isEditableFor(selector, resource));
  }

  /** A test of one resource, for a selector that is tried on few. */
  matcher(selector: Selector, use: SelectorUse = 'target'): (resource: Resource) => boolean {
    return this.dialect.compileSelector(selector, this, this.dotRule(use), use);
  }

  /** Those that have this very name, or had it, and pass the test. */
  named(name: string, test: (item: Item) => boolean): Resource[] {
    return this.lend(this.index.filedUnder('name', [name]).filter(test));
  }

  /** Those for which `termsOf` gives one of these terms, or did earlier. It is asked once for each resource, and after each change. */
  filedUnder(termsOf: TermsOf, terms: readonly string[]): Resource[] {
    return this.lend(this.index.filedUnder(termsOf, terms));
  }

  has(resource: Resource): boolean {
    const item = findItem(resource);
    return item !== undefined && this.order.has(item);
  }

  itemOf(resource: Resource): Item {
    return findItem(resource) ?? newItem(resource);
  }

  historyOf(resource: Resource): Item {
    return this.itemOf(resource);
  }

  isEditable(resource: Resource): boolean {
    return !this.itemOf(resource).frozen && !isPackageFile(resource);
  }

  /** Of a resource that the selector matches. One step may fill in another's config, but not by the way. */
  isEditableFor({ kind, name }: Selector, resource: Resource): boolean {
    return this.isEditable(resource) && (Boolean(kind || name) || !this.itemOf(resource).isConfig);
  }

  isClusterScoped(resource: Resource): boolean {
    const { group, version } = splitApiVersion(resource.apiVersion);
    return this.dialect.isClusterScoped({ group, version, kind: resource.kind }, this.kinds);
  }

  /** The ids that a resource has had, in kustomize's bases and in this run, oldest first. */
  previousIds(resource: Resource): readonly ResourceId[] {
    return this.itemOf(resource).previousIds;
  }

  /** Call this before a rename or move, so that selectors and references still find the resource by its old id. */
  rememberId(resource: Resource, id = idOf(resource)): void {
    const item = this.itemOf(resource);
    item.previousIds = [...item.previousIds, id];
    this.hasStaleReferences = true;
  }

  freeze(resource: Resource): void {
    this.itemOf(resource).frozen = true;
    this.knownEditable = undefined;
  }

  markAsConfig(resource: Resource): void {
    this.itemOf(resource).isConfig = true;
    this.knownEditable = undefined;
  }

  add(item: Item): void {
    this.insert(item, this.numbers.next++);
    for (const watcher of this.watchers) watcher([item]);
  }

  /** Moves the other set's items to the end of this one, in the time that the smaller of the two takes. Returns its items. */
  absorb(other: ResourceSet): Item[] {
    if (other.size <= this.size) {
      for (const item of other.items) this.add(item);
      return other.items;
    }
    const own = this.items;
    ({ order: this.order, numbers: this.numbers, crds: this.crds, index: this.index } = other);
    this.knownAll = this.knownEditable = this.knownKinds = undefined;
    this.hasStaleReferences = true;
    this.numbers.areInOrder &&= own.length === 0;
    for (const item of own.toReversed()) this.insert(item, --this.numbers.first);
    return own;
  }

  /** Returns a function that ends the watch, and gives the ids that the resources handed out since had at first. */
  watchIds(): () => Map<Resource, ResourceId> {
    const ids = new Map<Resource, ResourceId>();
    const watcher = (items: Iterable<Item>): void => {
      for (const { value } of items) if (!ids.has(value)) ids.set(value, idOf(value));
    };
    this.watchers.add(watcher);
    return () => {
      this.watchers.delete(watcher);
      return ids;
    };
  }

  private insert(item: Item, number: number): void {
    this.order.set(item, number);
    this.hasStaleReferences ||= item.previousIds.length > item.repairedIds;
    this.index.add(item);
    this.knownAll = this.knownEditable = undefined;
    if (!isCrd(item.value)) return;
    this.crds.add(item.value);
    this.knownKinds = undefined;
  }

  remove(resource: Resource): void {
    const item = this.itemOf(resource);
    if (!this.order.delete(item)) return;
    this.knownAll = this.knownEditable = undefined;
    if (this.crds.delete(resource)) this.knownKinds = undefined;
  }

  /** Makes these the set's items, in this order. */
  assign(items: readonly Item[]): void {
    for (const resource of this.all) this.remove(resource);
    for (const item of items) this.add(item);
    this.index.lendAll();
  }

  /** Ends a step: what it was given may have changed. */
  settle(): void {
    this.index.settle();
  }

  private lend(items: Item[]): Resource[] {
    this.index.lend(items);
    this.journal?.open(items);
    for (const watcher of this.watchers) watcher(items);
    // A patch may change the scope that a CRD gives.
    if (items.some(({ value }) => this.crds.has(value))) this.knownKinds = undefined;
    return items.map(({ value }) => value);
  }

  /** A dot stands for any character unless a resource has that very name, or the selector must name what it means. */
  private dotRule(use: SelectorUse): DotRule {
    const literalDots = use === 'exclusion' || use === 'replacement source';
    return (field, text) =>
      !literalDots &&
      text.includes('.') &&
      (this.dialect.dotsAreAlwaysWild || !this.index.knows(field, text));
  }
}

export function setOf(items: Iterable<Item>): ResourceSet {
  const resources = new ResourceSet();
  for (const item of items) resources.add(item);
  return resources;
}
