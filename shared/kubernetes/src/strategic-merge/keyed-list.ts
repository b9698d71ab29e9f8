import { child, isContainer, type Mapping, type Value } from '@krm-fleet/yaml';

/** What the API server fills in for a key that is left out. */
const KEY_DEFAULTS: Mapping = { protocol: 'TCP' };

/** Keeps an item's place while the item is replaced. */
interface Slot {
  item: Value;
  isNew: boolean;
}

/** A list whose items are found by their keys, without a search. */
export class KeyedList {
  private readonly slots = new Set<Slot>();
  private readonly byMergeKey = new Map<Value | undefined, Slot[]>();

  constructor(
    private readonly keys: readonly string[],
    items: readonly Value[],
  ) {
    for (const item of items) this.append({ item, isNew: false });
  }

  get items(): Value[] {
    return [...this.slots].map(({ item }) => item);
  }

  /** Replaces the item that `patch` names, or appends one. */
  update(patch: Mapping, change: (item: Value | undefined) => Value): void {
    const [slot] = this.find(patch);
    if (slot) slot.item = change(slot.item);
    else this.append({ item: change(undefined), isNew: true });
  }

  delete(patch: Mapping): void {
    for (const slot of this.find(patch)) this.slots.delete(slot);
  }

  /** Port 53 over UDP is not port 53 over TCP, but a patch may name an old item by its merge key alone. */
  private find(patch: Mapping): Slot[] {
    const valueOf = (item: Value, key: string) => child(item, key) ?? KEY_DEFAULTS[key];
    const matches = ({ item, isNew }: Slot): boolean =>
      this.keys.every((key) => valueOf(item, key) === valueOf(patch, key) || (patch[key] == null && !isNew));
    const candidates = this.byMergeKey.get(identityOf(patch, this.keys)) ?? [];
    return candidates.filter((slot) => this.slots.has(slot) && matches(slot));
  }

  private append(slot: Slot): void {
    const identity = identityOf(slot.item, this.keys);
    this.slots.add(slot);
    this.byMergeKey.set(identity, [...(this.byMergeKey.get(identity) ?? []), slot]);
  }
}

/** The value of an item's merge key; in a list of scalars, the item itself. */
export function identityOf(item: Value, [mergeKey]: readonly string[] = []): Value | undefined {
  return mergeKey !== undefined && isContainer(item) ? child(item, mergeKey) : item;
}

/** Puts the items that `order` names in that order, in the places that they hold. Others stay put. */
export function reorder(items: readonly Value[], order: readonly Value[], keys?: readonly string[]): Value[] {
  const ranks = new Map(order.map((item, rank) => [identityOf(item, keys), rank]));
  const rankOf = (item: Value): number => ranks.get(identityOf(item, keys)) ?? -1;
  const lastFirst = items
    .filter((item) => rankOf(item) >= 0)
    .sort((a, b) => rankOf(a) - rankOf(b))
    .reverse();
  return items.map((item) => (rankOf(item) >= 0 ? (lastFirst.pop() ?? item) : item));
}
