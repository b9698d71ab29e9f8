import type { Container, Key, Value } from './value.ts';

export interface Place {
  readonly container: Container;
  readonly key: Key;
  /** Whether every write to it goes to the other places too. If not, only `setTied` does. */
  readonly leads: boolean;
}

/** Places that hold one scalar, so that a write to one changes all. One that gets a value of its own has left. */
export interface Tie {
  value: Value;
  places: Place[];
}

const table = new WeakMap<Container, Map<Key, Tie>>();

export function tie(value: Value, places: Place[]): void {
  const made = { value, places };
  for (const { container, key } of places)
    table.set(container, (table.get(container) ?? new Map<Key, Tie>()).set(key, made));
}

const valueIn = ({ container, key }: Place): unknown => (container as Record<Key, unknown>)[key];

/** Call this before `value` is written. Gives the other places that it is for. */
export function followers(
  container: Container,
  key: Key,
  value: Value,
  always: boolean,
): Place[] | undefined {
  const found = table.get(container)?.get(key);
  if (!found) return undefined;
  const holding = found.places.filter((place) => valueIn(place) === found.value);
  const own = holding.find((place) => place.container === container);
  const others = holding.filter((place) => place !== own && table.get(place.container)?.get(key) === found);
  if (own && (always || own.leads) && (typeof value !== 'object' || value === null)) {
    found.value = value;
    return others;
  }
  if (!own || value !== found.value) table.get(container)?.delete(key);
  return undefined;
}

/** Frees every place within a map or a list. */
export function untie(container: Container): void {
  table.delete(container);
  for (const inner of Object.values(container)) if (typeof inner === 'object' && inner !== null) untie(inner);
}

/** Ties the places of a deep copy as those of the original are. */
export function copyTies(original: Container, copy: Container): void {
  const copies = new Map<Tie, Place[]>();
  const walk = (from: Container, to: Container): void => {
    for (const [key, found] of table.get(from) ?? []) {
      const place = found.places.find(({ container }) => container === from);
      if (place) copies.set(found, [...(copies.get(found) ?? []), { ...place, container: to, key }]);
    }
    for (const [key, inner] of Object.entries(from)) {
      if (typeof inner === 'object' && inner !== null)
        walk(inner, (to as Record<Key, unknown>)[key] as Container);
    }
  };
  walk(original, copy);
  for (const [{ value }, places] of copies) tie(value, places);
}
