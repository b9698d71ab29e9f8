// Runs a checked expression, and counts its cost as the server does. @bufbuild/cel's planner cannot count.
import { celUint, objectType } from '@bufbuild/cel';
import { charge, isOverLimit, spend } from './budget.ts';
import { priceOf } from './cost/call-costs.ts';
import { LIST_COST, MAP_COST } from './cost/units.ts';
import { functionNamed } from './environment.ts';
import { compiledPattern } from './libraries/regexes.ts';
import { RESULT, childrenOf, type Call, type Expr, type Item, type Loop } from './syntax/expr.ts';
import { BuiltMap } from './values/built-map.ts';
import { durationOf } from './values/time.ts';
import { NONE, NO_OVERLOAD, Optional, fail, isKeyed, isList, itemsOf, listOf } from './values/value.ts';
import type { CelValue, Keyed, List } from './values/value.ts';

type Run = () => CelValue;

/** Where a variable's value is kept. An error is thrown, and a function called, when it is read. */
export interface Cell {
  value: CelValue | Error | Run;
}

type Scope = ReadonlyMap<string, Cell>;

const CONVERSIONS = new Set('bool bytes double duration dyn int string timestamp type uint'.split(' '));
const SEARCHES = new Set(['matches', '.matches', '.find', '.findAll']);
const ZEROS: Record<string, Run> = {
  double: () => 0,
  duration: () => durationOf(0n),
  uint: () => celUint(0n),
};

/** The server works these out once, so they are free, and one that fails is a compile error. */
const constants = new WeakSet<Run>();

function constant(value: CelValue): Run {
  const run = (): CelValue => value;
  constants.add(run);
  return run;
}

function folded(parts: Run[], build: Run, cost: number): Run {
  return parts.every((part) => constants.has(part)) ? constant(build()) : charged(cost, build);
}

function charged(cost: number, run: Run): Run {
  if (cost === 0) return run;
  return () => {
    charge(cost);
    return run();
  };
}

function attempt(run: Run): CelValue | Error {
  try {
    return run();
  } catch (error) {
    if (isOverLimit()) throw error;
    return error as Error;
  }
}

const isIndex = (expr: Expr): boolean => expr.kind === 'call' && expr.name.startsWith('_[');
const isConditional = (expr: Expr): boolean => expr.kind === 'call' && expr.name === '_?_:_';

/** The start of a chain of fields and indexes. */
function headOf(expr: Expr): Expr {
  return expr.kind === 'select' || isIndex(expr) ? headOf(childrenOf(expr)[0] as Expr) : expr;
}

/** A chain costs 1, and 1 for each step. The first is waived for `has`, and for a chain that starts with `?:`. */
export function plan(expr: Expr, scope: Scope): Run {
  const isChain = expr.kind === 'select' || isIndex(expr) || (expr.kind === 'name' && scope.has(expr.name));
  const isTest = expr.kind === 'select' && expr.mode === 'test';
  return charged(Number(isChain && !isConditional(headOf(expr))) - Number(isTest), planPart(expr, scope));
}

/** As part of a chain, a key or a branch of `?:`, where a chain's first 1 is not charged. */
function planPart(expr: Expr, scope: Scope): Run {
  switch (expr.kind) {
    case 'literal':
      return constant(expr.value);
    case 'name': {
      const cell = scope.get(expr.name);
      return cell ? () => read(cell) : constant(objectType(expr.name));
    }
    case 'select': {
      const name = { plain: '_[_]', optional: '_[?_]', test: '@has' }[expr.mode];
      return planStep(name, planPart(expr.operand, scope), constant(expr.field));
    }
    case 'call':
      return planCall(expr, scope);
    case 'list': {
      const values = expr.items.map(({ value }) => plan(value, scope));
      const build = (): List => listOf(expr.items.flatMap((item, at) => present(item, values[at] as Run)));
      return folded(values, build, LIST_COST);
    }
    case 'map': {
      const pairs = expr.items.map((item) => [item, plan(item.key, scope), plan(item.value, scope)] as const);
      const build = (): BuiltMap => {
        const map = new BuiltMap();
        for (const [item, key, run] of pairs) {
          const name = key();
          for (const value of present(item, run)) map.set(name, value);
        }
        return map;
      };
      return folded(
        pairs.flatMap(([, key, value]) => [key, value]),
        build,
        MAP_COST,
      );
    }
    case 'message':
      return () => fail(`${expr.name}{...} is not supported`);
    case 'bind': {
      const [value, cell] = [plan(expr.value, scope), { value: null } as Cell];
      const result = plan(expr.result, new Map(scope).set(expr.name, cell));
      return () => {
        cell.value = value;
        return result();
      };
    }
    case 'loop':
      return planLoop(expr, scope);
  }
}

function read(cell: Cell): CelValue {
  if (typeof cell.value === 'function') cell.value = attempt(cell.value);
  if (cell.value instanceof Error) throw cell.value;
  return cell.value;
}

function present({ isOptional }: Item, run: Run): CelValue[] {
  spend(1);
  const value = run();
  if (!isOptional) return [value];
  if (!(value instanceof Optional)) fail(NO_OVERLOAD);
  return value.value === undefined ? [] : [value.value];
}

/** A step costs 1, unless it is optional and finds nothing. */
function planStep(name: string, container: Run, key: Run): Run {
  const step = functionNamed(name, 2);
  return () => {
    const [from, by] = [container(), key()];
    charge(1);
    const value = step(from, by);
    if (value === NONE || from === NONE) charge(-1);
    return value;
  };
}

function planLogic(decisive: boolean, left: Run, right: Run): Run {
  return () => {
    const a = attempt(left);
    if (a === decisive) return decisive;
    const b = attempt(right);
    if (b === decisive || (a === !decisive && b === a)) return b;
    if (a instanceof Error || b instanceof Error) throw a instanceof Error ? a : b;
    return fail(NO_OVERLOAD);
  };
}

function planCall(expr: Call, scope: Scope): Run {
  const { name } = expr;
  const [a, b, c] = expr.args as [Expr, Expr, Expr];
  if (isIndex(expr)) return planStep(name, planPart(a, scope), planPart(b, scope));
  if (name === '_?_:_') {
    const [test, yes, no] = [plan(a, scope), planPart(b, scope), planPart(c, scope)];
    return () => {
      const holds = test();
      return holds === true ? yes() : holds === false ? no() : fail(NO_OVERLOAD);
    };
  }

  const args = expr.args.map((arg) => plan(arg, scope));
  const [first, second] = args as [Run, Run];
  if (name === '_&&_' || name === '_||_') return planLogic(name === '_||_', first, second);
  if (name === '@not_strictly_false') return charged(1, () => attempt(first) !== false);
  if (name === '.or' || name === '.orValue')
    return () => {
      const optional = first();
      if (!(optional instanceof Optional)) fail(NO_OVERLOAD);
      return optional.value === undefined ? second() : name === '.or' ? optional : optional.value;
    };
  if (name === '_+_' && a.kind === 'name' && a.name === RESULT && b.kind === 'list')
    // `map` and `filter` grow their list in place, since copying it at each turn is quadratic.
    return charged(1, () => {
      const items = first() as List;
      itemsOf(items).push(...itemsOf(second() as List));
      return items;
    });

  if (name === '.sum') args.push(constant(ZEROS[expr.signatures?.[0]?.result.name ?? '']?.() ?? 0n));
  const apply = functionNamed(name, args.length);
  if (CONVERSIONS.has(name) && constants.has(first)) return constant(apply(first()));
  if (SEARCHES.has(name) && constants.has(second)) {
    const pattern = second();
    if (typeof pattern === 'string') compiledPattern(pattern);
  }
  const price = isSetLookup(expr, second) ? () => 0 : priceOf(expr);
  return () => {
    const values = args.map((arg) => arg());
    // All but `join` can be paid for before the work.
    if (name !== '.join') charge(price(values, undefined));
    const result = apply(...values);
    if (name === '.join') charge(price(values, result));
    return result;
  };
}

/** The server turns `x in [1, 2]` into a lookup, which is free. */
function isSetLookup({ name, signatures, args }: Call, list: Run): boolean {
  if (name !== '@in' || signatures?.length !== 1 || !constants.has(list)) return false;
  const item = args[1]?.type?.params[0]?.name ?? '';
  return isList(list()) && ['bool', 'double', 'dyn', 'int', 'string', 'uint'].includes(item);
}

function planLoop(expr: Loop, scope: Scope): Run {
  const [gathered, first, second] = [{ value: null }, { value: null }, { value: null }] as [Cell, Cell, Cell];
  const outer = new Map(scope).set(RESULT, gathered);
  const inner = new Map(outer);
  expr.variables.forEach((name, index) => inner.set(name, index === 0 ? first : second));
  const [range, result] = [plan(expr.range, scope), plan(expr.result, outer)];
  const [condition, step] = [plan(expr.condition, inner), plan(expr.step, inner)];
  const { start } = expr;
  const hasPairs = expr.variables.length === 2;

  return () => {
    const container = range();
    if (!isList(container) && !isKeyed(container)) fail(NO_OVERLOAD);
    gathered.value =
      start.kind === 'literal' ? start.value : start.kind === 'list' ? listOf([]) : new BuiltMap();
    let index = 0n;
    for (const item of isList(container) ? itemsOf(container) : (container as Keyed).keys()) {
      spend(1);
      first.value = hasPairs && isList(container) ? index++ : item;
      if (hasPairs) second.value = isList(container) ? item : ((container as Keyed).get(item) ?? null);
      if (condition() === false) break;
      gathered.value = attempt(step);
    }
    return result();
  };
}
