import { spend } from '../budget.ts';
import { numberOf } from './compare.ts';
import { OpaqueMap, fail, type CelValue } from './value.ts';

/** Numbers of different types are one key when they are equal. */
function slotOf(key: CelValue): unknown {
  const number = numberOf(key);
  return typeof number === 'number' && Number.isInteger(number) ? BigInt(number) : (number ?? key);
}

/** A map that an expression makes. */
export class BuiltMap extends OpaqueMap {
  readonly #entries = new Map<unknown, [CelValue, CelValue]>();

  get size(): number {
    return this.#entries.size;
  }

  get(key: CelValue): CelValue | undefined {
    return this.#entries.get(slotOf(key))?.[1];
  }

  keys(): CelValue[] {
    return Array.from(this.#entries.values(), ([key]) => key);
  }

  set(key: CelValue, value: CelValue): this {
    spend(2);
    this.#entries.set(slotOf(key), [key, value]);
    return this;
  }

  insert(key: CelValue, value: CelValue): this {
    if (this.get(key) === undefined) return this.set(key, value);
    return fail(`insert failed: key ${typeof key === 'string' ? key : numberOf(key)} already exists`);
  }
}
