import { celList, isCelList, isCelMap, objectType } from '@bufbuild/cel';
import type { CelList, CelMap, CelType, CelValue } from '@bufbuild/cel';
import type { Mapping } from '@krm-fleet/yaml';

export type { CelValue };

export const NO_OVERLOAD = 'no such overload';

export function fail(message: string): never {
  throw new Error(message);
}

/**
 * @bufbuild/cel has no place for values of other types, but it passes a type through untouched. So our own
 * values inherit from a type.
 */
function Carrier(): void {}
Carrier.prototype = objectType('opaque');

export abstract class Opaque extends (Carrier as unknown as new () => Extract<CelType, { kind: 'object' }>) {
  abstract readonly typeName: string;
  /** Values of one type are equal when their identities are. */
  abstract identity(): CelValue | undefined;

  /** Its size, where the server prices a call by that. */
  costSize(): number {
    return 1;
  }
}

export class Optional extends Opaque {
  readonly typeName = 'optional_type';
  readonly value: CelValue | undefined;

  constructor(value: CelValue | undefined) {
    super();
    this.value = value;
  }

  identity(): CelValue | undefined {
    return this.value;
  }
}

export const NONE = new Optional(undefined);

/** Text that does not fit its format. It is an error only for a rule that looks at it. */
export class Unreadable extends Opaque {
  readonly typeName = 'error';
  readonly #message: string;

  constructor(message: string) {
    super();
    this.#message = message;
  }

  identity(): never {
    return fail(this.#message);
  }
}

export function assertReadable(value: CelValue | undefined): void {
  if (value instanceof Unreadable) value.identity();
}

/** What map literals, computed maps and a resource's objects have in common. */
export interface Keyed {
  readonly size: number;
  get(key: CelValue): CelValue | undefined;
  keys(): Iterable<CelValue>;
}

export abstract class OpaqueMap extends Opaque implements Keyed {
  readonly typeName = 'map';
  abstract readonly size: number;
  abstract get(key: CelValue): CelValue | undefined;
  abstract keys(): Iterable<CelValue>;

  identity(): CelValue {
    return this;
  }
}

export function isKeyed(value: unknown): value is OpaqueMap | (Keyed & CelMap) {
  return value instanceof OpaqueMap || isCelMap(value);
}

export function entriesOf(map: Keyed): [CelValue, CelValue][] {
  return Array.from(map.keys(), (key) => [key, map.get(key) ?? null]);
}

/** A list that keeps its array at hand, and its schema if it comes from a resource. */
export interface List extends CelList {
  items?: CelValue[];
  schema?: Mapping | undefined;
}

export function listOf(items: CelValue[], schema?: Mapping): List {
  const list: List = celList(items);
  list.items = items;
  list.schema = schema;
  return list;
}

export function itemsOf(list: List): CelValue[] {
  return (list.items ??= [...list]);
}

export function isList(value: unknown): value is List {
  return isCelList(value);
}
