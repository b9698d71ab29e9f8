// The server's estimate of the most that an expression can cost.
import { RESULT, type Call, type Expr, type Loop, type Select } from '../syntax/expr.ts';
import { DYN, optionalValue, type Type } from '../types/type.ts';
import { ESTIMATORS, type Argument, type Size } from './call-estimates.ts';
import { Path } from './path.ts';
import { LIST_COST, MAP_COST, MESSAGE_COST, UNBOUNDED, times } from './units.ts';

/** The declared type at the end of a path, which starts with a variable. */
export type TypeAt = (path: string[]) => Type | undefined;

/** The sizes of the keys and values in a list or map that the expression makes. */
interface Entries {
  isList: boolean;
  key: Size;
  value: Size;
}

/** What is known of a node or a variable. */
interface Facts {
  path?: Path | undefined;
  size?: Size | undefined;
  entries?: Entries | undefined;
}

type Scope = ReadonlyMap<string, Facts>;

const UNKNOWN: Size = { min: 0, max: UNBOUNDED };
const SCALARS = new Set(['bool', 'double', 'duration', 'int', 'timestamp', 'uint']);
const NO_ARGUMENT: Argument = {
  min: 0,
  max: 0,
  expr: { kind: 'list', items: [] },
  type: DYN,
  isKnown: true,
  itemSize: () => 0,
};

const exactly = (size: number): Size => ({ min: size, max: size });
const union = (a: Size, b: Size): Size => ({ min: Math.min(a.min, b.min), max: Math.max(a.max, b.max) });

function unionOfEntries(a: Entries | undefined, b: Entries | undefined): Entries | undefined {
  return a && b && { isList: a.isList, key: union(a.key, b.key), value: union(a.value, b.value) };
}

function isScalar(type: Type): boolean {
  const value = optionalValue(type);
  return value ? isScalar(value) : SCALARS.has(type.name);
}

function writtenSize(expr: Expr): Size | undefined {
  if (expr.kind === 'list' || expr.kind === 'map') return exactly(expr.items.length);
  if (expr.kind !== 'literal') return undefined;
  const { value } = expr;
  return exactly(
    typeof value === 'string' ? Array.from(value).length : value instanceof Uint8Array ? value.length : 1,
  );
}

/** One step of a path. A key has no size. */
export function typeAfter(type: Type | undefined, step: string): Type | undefined {
  if (step === '@items' || step === '@values') return type?.params.at(-1);
  return step === '@keys' ? (type?.name === 'map' ? type.params[0] : undefined) : type?.field?.(step);
}

class Estimator {
  readonly #facts = new Map<Expr, Facts & { variable?: Facts | undefined }>();

  constructor(private readonly typeAt: TypeAt) {}

  cost(expr: Expr, scope: Scope): number {
    const facts = this.#of(expr);
    const total = (parts: Expr[]): number => parts.reduce((sum, part) => sum + this.cost(part, scope), 0);
    switch (expr.kind) {
      case 'literal':
        return 0;
      case 'name': {
        const variable = scope.get(expr.name);
        Object.assign(facts, { variable, entries: variable?.entries });
        facts.path = variable ? variable.path : Path.EMPTY.to(expr.name);
        return 1;
      }
      case 'select':
        return this.#select(expr, scope);
      case 'call':
        return this.#call(expr, scope);
      case 'list':
      case 'map': {
        let cost = expr.kind === 'list' ? LIST_COST : MAP_COST;
        const [keys, values]: [Size[], Size[]] = [[], []];
        for (const item of expr.items) {
          const key = 'key' in item ? (item.key as Expr) : undefined;
          cost += total(key ? [key, item.value] : [item.value]);
          if (key) keys.push(this.#size(key) ?? UNKNOWN);
          values.push(this.#size(item.value) ?? UNKNOWN);
        }
        const isList = expr.kind === 'list';
        const span = (sizes: Size[]): Size => sizes.reduce(union, sizes[0] ?? exactly(0));
        facts.entries = { isList, key: isList ? exactly(1) : span(keys), value: span(values) };
        return cost;
      }
      case 'message':
        return MESSAGE_COST + total(expr.values);
      case 'bind': {
        const cost = LIST_COST + this.cost(expr.value, scope);
        const rest = this.cost(expr.result, new Map(scope).set(expr.name, this.#asVariable(expr.value)));
        this.#copySizes(expr.result, expr);
        return cost + rest;
      }
      case 'loop':
        return this.#loop(expr, scope);
    }
  }

  #of(expr: Expr): Facts & { variable?: Facts | undefined } {
    let facts = this.#facts.get(expr);
    if (!facts) this.#facts.set(expr, (facts = {}));
    return facts;
  }

  #pathTo(expr: Expr, step: string): Path {
    return (this.#of(expr).path ?? Path.EMPTY).to(step);
  }

  #declaredSize(steps: string[] | undefined): Size | undefined {
    const type = steps && this.typeAt(steps);
    return type && { min: 0, max: type.maxSize ?? 0 };
  }

  #size(expr: Expr): Size | undefined {
    const facts = this.#of(expr);
    facts.size ??= writtenSize(expr) ?? this.#declaredSize(facts.path?.steps);
    return facts.size ?? (isScalar(expr.type ?? DYN) ? exactly(1) : facts.variable?.size);
  }

  #asVariable(expr: Expr): Facts {
    return { ...this.#of(expr), size: this.#size(expr) };
  }

  #copySizes(from: Expr, to: Expr): void {
    Object.assign(this.#of(to), { size: this.#size(from), entries: this.#of(from).entries });
  }

  #select(expr: Select, scope: Scope): number {
    const { operand, field, mode } = expr;
    const cost = this.cost(operand, scope);
    if (mode !== 'plain') return mode === 'test' ? cost : cost + 1;
    this.#of(expr).path = this.#pathTo(operand, field);
    return operand.type?.name === 'map' || operand.type?.name === 'object' ? cost + 1 : cost;
  }

  #argument(expr: Expr): Argument {
    const size = this.#size(expr);
    const { path } = this.#of(expr);
    const itemSize = (): number => (this.#declaredSize(path && [...path.steps, '@items']) ?? UNKNOWN).max;
    return { ...(size ?? UNKNOWN), expr, type: expr.type ?? DYN, isKnown: size !== undefined, itemSize };
  }

  #call(expr: Call, scope: Scope): number {
    const { name, signatures = [] } = expr;
    const [costs, args]: [number[], Argument[]] = [[], []];
    // The order counts where paths share a step: a receiver comes after its arguments.
    const order = [...expr.args.entries()];
    if (name.startsWith('.')) order.push(...order.splice(0, 1));
    for (const [index, arg] of order) {
      costs[index] = this.cost(arg, scope);
      args[index] = this.#argument(arg);
    }
    const [first = NO_ARGUMENT, second = NO_ARGUMENT, third = NO_ARGUMENT] = args;
    const entriesOf = (arg: Argument): Entries | undefined => this.#of(arg.expr).entries;
    const facts = this.#of(expr);
    if (name === '_?_:_') {
      facts.size = union(second, third);
      facts.entries = unionOfEntries(entriesOf(second), entriesOf(third));
      return (costs[0] ?? 0) + Math.max(...costs.slice(1));
    }

    let most = 0;
    let size: Size | undefined;
    for (const { id } of signatures) {
      const estimate = (ESTIMATORS.get(id) ?? ESTIMATORS.get(name))?.(first, second, third) ?? { cost: 1 };
      most = Math.max(most, estimate.cost);
      if (estimate.size) size = size ? union(size, estimate.size) : estimate.size;
      if (id === '_[_](list:A int)' || id === '_[_](map:A:B A)') {
        size = entriesOf(first)?.value;
        facts.path = this.#pathTo(first.expr, id.includes('list') ? '@items' : '@values');
      }
      size ??= this.#size(expr);
    }
    facts.size = size ?? facts.size;
    if (name === '_+_') facts.entries = unionOfEntries(entriesOf(first), entriesOf(second));
    if (name === 'dyn') this.#copySizes(first.expr, expr);
    return costs.reduce((sum, cost) => sum + cost, most);
  }

  #loop(expr: Loop, scope: Scope): number {
    const { range, variables, start, condition, step, result } = expr;
    const before = this.cost(range, scope) + this.cost(start, scope);
    const outer = new Map(scope).set(RESULT, this.#asVariable(start));
    const inner = new Map(outer);
    const { entries } = this.#of(range);
    const isList = entries?.isList ?? range.type?.name === 'list';
    variables.forEach((name, index) => {
      const isValue = index === 1 || (isList && variables.length === 1);
      const last = isValue ? (isList ? '@items' : '@values') : isList ? '@indices' : '@keys';
      inner.set(name, { path: this.#pathTo(range, last), size: isValue ? entries?.value : entries?.key });
    });
    const turn = this.cost(condition, inner) + this.cost(step, inner);
    const after = this.cost(result, outer);
    const turns = this.#size(range) ?? UNKNOWN;
    const facts =
      start.kind === 'literal' ? { size: exactly(1) } : { size: turns, entries: this.#of(step).entries };
    Object.assign(this.#of(expr), facts);
    return before + times(turns.max, turn) + after;
  }
}

/** For an expression that has its types. */
export function estimateCost(expr: Expr, typeAt: TypeAt): number {
  return Math.min(new Estimator(typeAt).cost(expr, new Map()), UNBOUNDED);
}
