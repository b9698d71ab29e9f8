import { fail } from '../values/value.ts';
import { DYN, isDyn, isSame, named, type Type } from './type.ts';

const NEVER_NULL = new Set(['bool', 'bytes', 'double', 'int', 'list', 'map', 'string', 'type', 'uint']);
/** Nested macros can double the size of a type at each step. */
const MAX_STEPS = 1_000_000;

const isParameter = ({ name }: Type): boolean => name === 'parameter';

export const newParameter = (): Type => named('parameter');

function isAsGeneral(a: Type, b: Type): boolean {
  if (isDyn(a) || isParameter(a)) return true;
  if (a.name !== b.name) return false;
  if (a.name === 'type') return true;
  return a.params.length === 0
    ? isSame(a, b)
    : a.params.every((x, at) => isAsGeneral(x, b.params[at] ?? DYN));
}

export function moreGeneral(a: Type, b: Type): Type {
  return isAsGeneral(a, b) ? a : b;
}

/** What is known so far of the type parameters in one expression. */
export class Inference {
  readonly #bound = new Map<Type, Type>();
  #undo: [parameter: Type, before: Type | undefined][] = [];
  #steps = 0;

  /** Whether each type fits its counterpart. Parameters are bound only if all do. */
  fit(types: readonly Type[], wanted: readonly Type[]): boolean {
    this.#undo = [];
    if (this.#allFit(types, wanted)) return true;
    for (const [parameter, before] of this.#undo.reverse())
      if (before) this.#bound.set(parameter, before);
      else this.#bound.delete(parameter);
    return false;
  }

  /** The type with its parameters filled in. At the end, those that are still free are `dyn`. */
  resolve(type: Type, isFinal = false): Type {
    if (++this.#steps > MAX_STEPS) fail('the types in the expression are too large');
    const bound = this.#bound.get(type);
    if (bound) return this.resolve(bound, isFinal);
    if (type.params.length === 0) return isFinal && isParameter(type) ? DYN : type;
    return named(type.name, ...type.params.map((param) => this.resolve(param, isFinal)));
  }

  #allFit(types: readonly Type[], wanted: readonly Type[]): boolean {
    return types.length === wanted.length && types.every((type, at) => this.#fits(type, wanted[at] ?? DYN));
  }

  #fits(a: Type, b: Type): boolean {
    if (isParameter(b)) {
      if (this.#bind(b, a)) return true;
      if (this.#bound.has(b)) return false;
    }
    if (isParameter(a)) return this.#bind(a, b);
    if (isDyn(a) || isDyn(b)) return true;
    if (a.name === 'null' || b.name === 'null') return !NEVER_NULL.has(a.name) && !NEVER_NULL.has(b.name);
    if (a.name !== b.name) return false;
    return a.name === 'object' ? a === b : a.name === 'type' || this.#allFit(a.params, b.params);
  }

  #bind(parameter: Type, type: Type): boolean {
    const before = this.#bound.get(parameter);
    if (type === parameter || (before && isSame(type, before))) return true;
    if (before && !this.#fits(type, before)) return false;
    const after = before ? moreGeneral(type, before) : type;
    if (this.#occurs(parameter, after)) return before !== undefined;
    this.#undo.push([parameter, this.#bound.get(parameter)]);
    this.#bound.set(parameter, after);
    return true;
  }

  #occurs(parameter: Type, within: Type): boolean {
    const bound = this.#bound.get(within);
    return (
      within === parameter || (bound ? [bound] : within.params).some((type) => this.#occurs(parameter, type))
    );
  }
}
