import type { Signature } from '../types/signatures.ts';
import type { Type } from '../types/type.ts';
import type { CelValue } from '../values/value.ts';

/** What a loop has gathered so far. No expression can spell it. */
export const RESULT = '@result';

export interface Call {
  kind: 'call';
  /** A method's name begins with a dot, and its receiver is its first argument. */
  name: string;
  args: Expr[];
  /** Those that the arguments fit. The checker fills it in. */
  signatures?: Signature[];
}

/** An item of a list or a value of a map. One that is written with `?` is left out if it is empty. */
export interface Item {
  value: Expr;
  isOptional: boolean;
}

export interface Loop {
  kind: 'loop';
  range: Expr;
  /** An item or key, or else an index or key and its value. */
  variables: [string] | [string, string];
  start: Expr;
  condition: Expr;
  step: Expr;
  result: Expr;
}

export interface Select {
  kind: 'select';
  operand: Expr;
  field: string;
  /** `a.b`, `a.?b` or `has(a.b)`. */
  mode: 'plain' | 'optional' | 'test';
}

/** An expression with its macros expanded as the server expands them, since its cost is that of the expansion. */
export type Expr = (
  | { kind: 'literal'; value: CelValue }
  | { kind: 'name'; name: string }
  | { kind: 'list'; items: Item[] }
  | { kind: 'map'; items: (Item & { key: Expr })[] }
  | { kind: 'message'; name: string; values: Expr[] }
  | { kind: 'bind'; name: string; value: Expr; result: Expr }
  | Call
  | Loop
  | Select
) & { type?: Type };

export const literal = (value: CelValue): Expr => ({ kind: 'literal', value });
export const variable = (name: string): Expr => ({ kind: 'name', name });
export const call = (name: string, ...args: Expr[]): Expr => ({ kind: 'call', name, args });

export function list(...values: Expr[]): Expr {
  return { kind: 'list', items: values.map((value) => ({ value, isOptional: false })) };
}

export function childrenOf(expr: Expr): Expr[] {
  switch (expr.kind) {
    case 'list':
      return expr.items.map(({ value }) => value);
    case 'map':
      return expr.items.flatMap(({ key, value }) => [key, value]);
    case 'message':
      return expr.values;
    case 'bind':
      return [expr.value, expr.result];
    case 'call':
      return expr.args;
    case 'loop':
      return [expr.range, expr.start, expr.condition, expr.step, expr.result];
    case 'select':
      return [expr.operand];
    default:
      return [];
  }
}
