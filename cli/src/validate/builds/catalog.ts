import { idOf, type Links, type ResourceId } from '@krm-fleet/kubernetes';
import { findItem, type Item } from '@krm-fleet/runtime';
import { addTo } from '@krm-fleet/yaml';
import { isUnknown } from '../unknown-values.ts';
import { mayBe } from './names.ts';

/** An object that is applied, or is made at run time. */
export interface Supplied extends ResourceId {
  /** The resource itself, or its maker. */
  item: Item;
}

/** An undefined part matches anything. */
export interface Wanted {
  group?: string | undefined;
  kind: string;
  name: string;
  namespace: string | undefined;
}

/** No name or namespace has a star in it. */
const ANY = '*';
const LOOSE = '**';

export function suppliedBy(items: readonly Item[], links: Links): Supplied[] {
  const made = links.madeObjects.flatMap(({ id, resource }) => {
    const item = findItem(resource);
    return item ? { ...id, item } : [];
  });
  return [...items.map((item) => ({ ...idOf(item.value), item })), ...made];
}

/** Objects by kind, name and namespace. One that states no namespace may be applied to any. */
export class Catalog {
  private readonly lists = new Map<string, Supplied[]>();

  add(objects: Iterable<Supplied>): this {
    for (const supplied of objects) {
      const { kind, name, namespace } = supplied;
      const where = !namespace || isUnknown(namespace) ? LOOSE : namespace;
      for (const key of [
        `${kind} named ${name.includes('{') ? ANY : name}`,
        `${kind} in ${where}`,
        `${kind} in ${ANY}`,
      ])
        addTo(this.lists, key, supplied);
    }
    return this;
  }

  has(
    { group, kind, name, namespace }: Wanted,
    accepts: (supplied: Supplied) => boolean = () => true,
  ): boolean {
    const fits = (other: Supplied): boolean =>
      (group === undefined || other.group === group) &&
      (!namespace || !other.namespace || other.namespace === namespace || isUnknown(other.namespace)) &&
      mayBe(name, other.name) &&
      accepts(other);
    return this.list(`${kind} named ${name}`).some(fits) || this.list(`${kind} named ${ANY}`).some(fits);
  }

  /** The namespace of one that has this name. */
  namespaceOf({ kind, name }: Wanted): string | undefined {
    return this.list(`${kind} named ${name}`)[0]?.namespace;
  }

  /** The names beside the wanted one. The sources spell them without the prefix or hash that a build adds. */
  namesBeside({ kind, name, namespace }: Wanted): string[] {
    const names: string[] = [];
    for (const where of namespace ? [namespace, LOOSE] : [ANY])
      for (const other of this.list(`${kind} in ${where}`)) {
        const first = other.item.value.kind === kind ? other.item.previousIds[0]?.name : undefined;
        for (const spelt of [first, other.name]) if (spelt !== undefined && spelt !== name) names.push(spelt);
      }
    return names;
  }

  private list(key: string): readonly Supplied[] {
    return this.lists.get(key) ?? [];
  }
}
