import type { parse } from '@bufbuild/cel';
import type { Mapping } from '@krm-fleet/yaml';
import { resolveFunction } from '../environment.ts';
import { visibleSchema } from '../schema.ts';
import { fail } from '../values/value.ts';
import { DOUBLE, resultSchema } from './result-schema.ts';

/** A node of the syntax tree, with the schema of its value where that is known. */
export type Expr = NonNullable<ReturnType<typeof parse>['expr']> & { schema?: Mapping | undefined };
export type Kind<Case> = Extract<Expr['exprKind'], { case: Case }>['value'];

export const RESULT = '@result';

/** The planner itself runs these, since they may leave an operand unevaluated. */
const SPECIAL_FORMS = new Set(['_&&_', '_||_', '_?_:_', '@not_strictly_false']);

function node(exprKind: Expr['exprKind']): Expr {
  return { $typeName: 'cel.expr.Expr', id: 0n, exprKind };
}

export function typed(expr: Expr, schema: Mapping | undefined): Expr {
  return { ...expr, schema: visibleSchema(schema) };
}

export function ident(name: string): Expr {
  return node({ case: 'identExpr', value: { $typeName: 'cel.expr.Expr.Ident', name } });
}

export function constant(value: string | boolean | bigint | number): Expr {
  const kinds: Record<string, string> = {
    string: 'stringValue',
    boolean: 'boolValue',
    bigint: 'int64Value',
    number: 'doubleValue',
  };
  const constantKind = { case: kinds[typeof value], value } as Kind<'constExpr'>['constantKind'];
  const expr = node({ case: 'constExpr', value: { $typeName: 'cel.expr.Constant', constantKind } });
  return typeof value === 'number' ? typed(expr, DOUBLE) : expr;
}

/** Throws if there is no such function. A method's name begins with a dot. */
export function call(name: string, ...args: Expr[]): Expr {
  const resolved = SPECIAL_FORMS.has(name) ? name : resolveFunction(name, args.length);
  const count = args.length - Number(name.startsWith('.'));
  const known =
    resolved ?? fail(`undeclared reference to '${name.replace(/^\./, '')}' with ${count} argument(s)`);
  const expr = node({ case: 'callExpr', value: { $typeName: 'cel.expr.Expr.Call', function: known, args } });
  return typed(
    expr,
    resultSchema(
      name,
      args.map(({ schema }) => schema),
    ),
  );
}

export function list(...elements: Expr[]): Expr {
  return node({
    case: 'listExpr',
    value: { $typeName: 'cel.expr.Expr.CreateList', elements, optionalIndices: [] },
  });
}

export interface Loop {
  variable: string;
  range: Expr;
  start: Expr;
  goOn?: Expr;
  step: Expr;
  result?: Expr | undefined;
}

/** A comprehension that pays for each turn. */
export function loop({
  variable,
  range,
  start,
  goOn = constant(true),
  step,
  result = typed(ident(RESULT), step.schema),
}: Loop): Expr {
  const loopCondition = call('@turn', goOn, constant(1 + stepsOf(step)));
  return fold({
    iterVar: variable,
    iterRange: range,
    accuVar: RESULT,
    accuInit: start,
    loopCondition,
    loopStep: step,
    result,
  });
}

/** `body`, with `name` standing for `value`. */
export function bind(name: string, value: Expr, body: Expr): Expr {
  const never = constant(false);
  return fold({
    iterVar: '@',
    iterRange: list(),
    accuVar: name,
    accuInit: value,
    loopCondition: never,
    loopStep: never,
    result: body,
  });
}

function fold(parts: Omit<Kind<'comprehensionExpr'>, '$typeName' | 'iterVar2'> & { result: Expr }): Expr {
  const value = { $typeName: 'cel.expr.Expr.Comprehension', iterVar2: '', ...parts } as const;
  return typed(node({ case: 'comprehensionExpr', value }), parts.result.schema);
}

/** The steps in one evaluation, apart from the turns of loops and the work that depends on sizes. */
export function stepsOf(expr: Expr | undefined): number {
  const sum = (parts: (Expr | undefined)[]): number =>
    parts.reduce((total, part) => total + stepsOf(part), 1);
  const kind = expr?.exprKind;
  if (kind?.case === 'callExpr') return sum(kind.value.args);
  if (kind?.case === 'listExpr') return 8 + sum(kind.value.elements);
  if (kind?.case === 'comprehensionExpr')
    return 2 + sum([kind.value.iterRange, kind.value.accuInit, kind.value.result]);
  return 0.25;
}

/** The name that `a` or `a.b.c` spells. */
export function dottedName(expr: Expr | undefined): string | undefined {
  const kind = expr?.exprKind;
  if (kind?.case === 'identExpr') return kind.value.name;
  if (kind?.case !== 'selectExpr' || kind.value.testOnly) return undefined;
  const parent = dottedName(kind.value.operand);
  return parent === undefined ? undefined : `${parent}.${kind.value.field}`;
}
