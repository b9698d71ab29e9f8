import { parse } from '@bufbuild/cel';
import { mapAt, schemaOfKey } from '@krm-fleet/kubernetes';
import type { Mapping } from '@krm-fleet/yaml';
import { resolveFunction } from '../environment.ts';
import { TYPE_NAMES } from '../libraries/conversions.ts';
import { compiledPattern } from '../libraries/regexes.ts';
import { unescapeName } from '../schema.ts';
import { fail } from '../values/value.ts';
import { FALLBACK_MACROS, PAIR_MACROS, VARIABLE_MACROS, when } from './macros.ts';
import {
  RESULT,
  call,
  constant,
  dottedName,
  ident,
  list,
  loop,
  stepsOf,
  typed,
  type Expr,
  type Kind,
} from './nodes.ts';
import { markOptionals } from './optional-syntax.ts';
import { elementSchema } from './result-schema.ts';

/** The API server's own limit. */
const MAX_LENGTH = 100_000;

/** The variables in sight, each with what it is rewritten to. */
type Scope = ReadonlyMap<string, Expr>;

/** Turns a parsed rule into calls that @bufbuild/cel can plan, and checks each name on the way. */
class Rewriter {
  usesOldSelf = false;
  readonly #marker: string;

  #variables = 0;

  constructor(marker: string) {
    this.#marker = marker;
  }

  rule(expr: Expr | undefined, schema: Mapping): Expr {
    const scope = new Map([
      ['self', typed(ident('self'), schema)],
      ['oldSelf', typed(ident('oldSelf'), schema)],
      [RESULT, ident(RESULT)],
    ]);
    return this.#visit(expr, scope);
  }

  /** Variables get fresh names, so that no macro can capture one. */
  #fresh(): string {
    return `@${this.#variables++}`;
  }

  #visit(expr: Expr | undefined, scope: Scope): Expr {
    const kind = expr?.exprKind;
    switch (kind?.case) {
      case 'constExpr':
        return literal(expr as Expr, kind.value);
      case 'identExpr':
        return this.#name(kind.value.name, scope);
      case 'selectExpr': {
        const name = dottedName(expr) ?? '';
        return TYPE_NAMES.has(name) ? this.#name(name, scope) : this.#select(kind.value, scope);
      }
      case 'callExpr':
        return this.#macro(kind.value, scope) ?? this.#call(kind.value, scope);
      case 'listExpr':
        return this.#list(kind.value.elements, scope);
      case 'structExpr':
        return this.#map(kind.value, scope);
      case 'comprehensionExpr':
        return this.#comprehension(kind.value, scope);
      default:
        return fail('incomplete expression');
    }
  }

  #name(name: string, scope: Scope): Expr {
    const variable = scope.get(name.replace(/^\./, ''));
    // The server goes by the name, even where a macro's variable hides the real one.
    if (name === 'oldSelf') this.usesOldSelf = true;
    if (variable) return variable;
    if (TYPE_NAMES.has(name)) return call('@type', constant(name));
    return fail(name === this.#marker ? "misplaced '?'" : `undeclared reference to '${name}'`);
  }

  #select({ operand, field, testOnly }: Kind<'selectExpr'>, scope: Scope): Expr {
    const inner = operand?.exprKind;
    const isOptional = inner?.case === 'selectExpr' && inner.value.field === this.#marker;
    if (field === this.#marker || (isOptional && testOnly)) fail("misplaced '?'");
    const container = this.#visit(isOptional ? inner.value.operand : operand, scope);
    const parent = container.schema;
    const schema = schemaOfKey(parent, unescapeName(field));
    if (!schema && parent?.type === 'object' && !parent.additionalProperties)
      fail(`undefined field '${field}'`);
    if (testOnly) return call('@has', container, constant(field));
    return typed(call(isOptional ? '_[?_]' : '_[_]', container, constant(field)), schema);
  }

  /** The `x` of `?x`. */
  #optionalPart(expr: Expr | undefined): Expr | undefined {
    const kind = expr?.exprKind;
    if (kind?.case !== 'callExpr' || kind.value.function !== '_?_:_') return undefined;
    return dottedName(kind.value.args[0]) === this.#marker ? kind.value.args[2] : undefined;
  }

  #call({ function: name, target, args }: Kind<'callExpr'>, scope: Scope): Expr {
    const visit = (arg: Expr | undefined): Expr => this.#visit(arg, scope);
    const [first, second, third] = args;
    if (name === '_[_]') {
      const [container, optionalKey] = [visit(first), this.#optionalPart(second)];
      return call(optionalKey ? '_[?_]' : name, container, visit(optionalKey ?? second));
    }
    // `map` and `filter` grow their list in place, since copying it at each turn is quadratic.
    if (name === '_+_' && dottedName(first) === RESULT && second?.exprKind.case === 'listExpr') {
      return call('@append', ident(RESULT), visit(second.exprKind.value.elements[0]));
    }
    if (name === '_?_:_' && dottedName(third) === RESULT) return when(visit(first), visit(second));
    if (!target) return call(name, ...args.map(visit));
    const qualified = `${dottedName(target)}.${name}`;
    if (resolveFunction(qualified, args.length)) return call(qualified, ...args.map(visit));
    return method(name, visit(target), args.map(visit));
  }

  #macro({ function: name, target, args }: Kind<'callExpr'>, scope: Scope): Expr | undefined {
    if (!target) return undefined;
    const withFallback = FALLBACK_MACROS.get(name);
    if (withFallback && args.length === 1) {
      return withFallback(this.#visit(target, scope), this.#visit(args[0], scope));
    }
    const withVariable = VARIABLE_MACROS.get(name);
    if (withVariable && args.length === 2) {
      const variable = this.#fresh();
      const inner = new Map(scope).set(variableName(args[0]), ident(variable));
      return withVariable(this.#visit(target, scope), variable, this.#visit(args[1], inner));
    }
    const withPair = PAIR_MACROS.get(name);
    const hasFilter = args.length === 4 && name.startsWith('transform');
    if (!withPair || !(args.length === 3 || hasFilter)) return undefined;
    const [keyName, valueName] = [variableName(args[0]), variableName(args[1])];
    if (keyName === valueName) fail(`duplicate variable name: ${keyName}`);
    const [container, variable] = [this.#visit(target, scope), this.#fresh()];
    const key = call('_[_]', ident(variable), constant(0n));
    const value = typed(call('_[_]', ident(variable), constant(1n)), elementSchema(container.schema));
    const inner = new Map(scope).set(keyName, key).set(valueName, value);
    const filter = hasFilter ? this.#visit(args[2], inner) : undefined;
    const fold = withPair(this.#visit(args.at(-1), inner), filter, key);
    return loop({ variable, range: call('@pairs', container), ...fold });
  }

  #comprehension(parts: Kind<'comprehensionExpr'>, scope: Scope): Expr {
    const [container, variable] = [this.#visit(parts.iterRange, scope), this.#fresh()];
    const item = typed(ident(variable), mapAt(container.schema, 'items'));
    const inner = new Map(scope).set(parts.iterVar, item);
    return loop({
      variable,
      range: call('@range', container),
      start:
        parts.accuInit?.exprKind.case === 'listExpr' ? call('@list') : this.#visit(parts.accuInit, scope),
      goOn: this.#visit(parts.loopCondition, inner),
      step: this.#visit(parts.loopStep, inner),
      result: dottedName(parts.result) === RESULT ? undefined : this.#visit(parts.result, scope),
    });
  }

  #list(elements: Expr[], scope: Scope): Expr {
    if (!elements.some((element) => this.#optionalPart(element))) {
      return list(...elements.map((element) => this.#visit(element, scope)));
    }
    const optionals = elements.map((element) => {
      const optional = this.#optionalPart(element);
      return optional ? this.#visit(optional, scope) : call('optional.of', this.#visit(element, scope));
    });
    return call('optional.unwrap', list(...optionals));
  }

  #map({ messageName, entries }: Kind<'structExpr'>, scope: Scope): Expr {
    if (messageName !== '') fail(`undeclared reference to '${messageName}'`);
    const pairs = entries.map(({ keyKind, value }) => {
      const key = keyKind.case === 'mapKey' ? keyKind.value : undefined;
      const [optionalKey, item] = [this.#optionalPart(key), this.#visit(value, scope)];
      return list(this.#visit(optionalKey ?? key, scope), optionalKey ? item : call('optional.of', item));
    });
    return call('@mapOf', list(...pairs));
  }
}

function literal(expr: Expr, { constantKind: kind }: Kind<'constExpr'>): Expr {
  if (kind.case === 'int64Value' && BigInt.asIntN(64, kind.value) !== kind.value) fail('invalid int literal');
  if (kind.case === 'uint64Value' && kind.value >= 2n ** 64n) fail('invalid uint literal');
  return kind.case === 'doubleValue' ? constant(kind.value) : expr;
}

function method(name: string, target: Expr, args: Expr[]): Expr {
  const first = args[0]?.exprKind;
  const text = first?.case === 'constExpr' ? first.value.constantKind.value : undefined;
  // A broken pattern is a fault of the rule, whether or not this resource leads to it.
  if (typeof text === 'string' && ['matches', 'find', 'findAll'].includes(name)) compiledPattern(text);
  if (name !== 'sum' || args.length > 0) return call(`.${name}`, target, ...args);
  const item = elementSchema(target.schema);
  const zero =
    item?.format === 'duration'
      ? call('duration', constant('0'))
      : constant(item?.type === 'number' ? 0 : 0n);
  return call('@sum', target, zero);
}

function variableName(expr: Expr | undefined): string {
  return expr?.exprKind.case === 'identExpr'
    ? expr.exprKind.value.name
    : fail('argument must be a simple name');
}

/** Parses a rule whose `self` has this schema. Throws on bad syntax, and on a name that means nothing. */
export function rewrite(
  source: string,
  schema: Mapping,
): { expr: Expr; steps: number; usesOldSelf: boolean } {
  if (source.length > MAX_LENGTH) fail(`the expression is longer than ${MAX_LENGTH} characters`);
  const { text, marker } = markOptionals(source);
  const rewriter = new Rewriter(marker);
  const expr = rewriter.rule(parse(text).expr, schema);
  return { expr, steps: stepsOf(expr), usesOldSelf: rewriter.usesOldSelf };
}
