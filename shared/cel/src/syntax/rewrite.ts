import { parse } from '@bufbuild/cel';
import type { Mapping } from '@krm-fleet/yaml';
import { resolveFunction } from '../environment.ts';
import { TYPE_NAMES } from '../libraries/conversions.ts';
import { mapAt, schemaOfKey, unescapeName, visibleSchema } from '../schema.ts';
import { fail } from '../values/value.ts';
import { FALLBACK_MACROS, PAIR_MACROS, VARIABLE_MACROS } from './macros.ts';
import {
  RESULT,
  call,
  constant,
  dottedName,
  ident,
  list,
  loop,
  stepsOf,
  type Expr,
  type Kind,
} from './nodes.ts';
import { markOptionals } from './optional-syntax.ts';

/** The variables in sight, each with what it is rewritten to. */
type Scope = ReadonlyMap<string, Expr>;

/** Turns a parsed rule into calls that @bufbuild/cel can plan, and checks each name on the way. */
class Rewriter {
  usesOldSelf = false;
  readonly #marker: string;
  readonly #oldSelf = ident('oldSelf');
  /** The schemas of rewritten expressions that lead into the resource. */
  readonly #schemas = new Map<Expr, Mapping | undefined>();
  #variables = 0;

  constructor(marker: string) {
    this.#marker = marker;
  }

  rule(expr: Expr | undefined, schema: Mapping): Expr {
    const scope = new Map([
      ['self', this.#typed(ident('self'), schema)],
      ['oldSelf', this.#typed(this.#oldSelf, schema)],
      [RESULT, ident(RESULT)],
    ]);
    return this.#visit(expr, scope);
  }

  #typed(expr: Expr, schema: Mapping | undefined): Expr {
    this.#schemas.set(expr, visibleSchema(schema));
    return expr;
  }

  /** Variables get fresh names, so that no macro can capture one. */
  #fresh(): string {
    return `@${this.#variables++}`;
  }

  #visit(expr: Expr | undefined, scope: Scope): Expr {
    const kind = expr?.exprKind;
    switch (kind?.case) {
      case 'constExpr':
        return expr as Expr;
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
    if (variable === this.#oldSelf) this.usesOldSelf = true;
    if (variable) return variable;
    if (TYPE_NAMES.has(name)) return call('@type', constant(name));
    return fail(name === this.#marker ? "misplaced '?'" : `undeclared reference to '${name}'`);
  }

  #select({ operand, field, testOnly }: Kind<'selectExpr'>, scope: Scope): Expr {
    const inner = operand?.exprKind;
    const isOptional = inner?.case === 'selectExpr' && inner.value.field === this.#marker;
    if (field === this.#marker || (isOptional && testOnly)) fail("misplaced '?'");
    const container = this.#visit(isOptional ? inner.value.operand : operand, scope);
    const parent = this.#schemas.get(container);
    const schema = schemaOfKey(parent, unescapeName(field));
    if (!schema && parent?.type === 'object' && !parent.additionalProperties)
      fail(`undefined field '${field}'`);
    if (testOnly) return call('@has', container, constant(field));
    return this.#typed(call(isOptional ? '_[?_]' : '_[_]', container, constant(field)), schema);
  }

  /** The `x` of `?x`. */
  #optionalPart(expr: Expr | undefined): Expr | undefined {
    const kind = expr?.exprKind;
    if (kind?.case !== 'callExpr' || kind.value.function !== '_?_:_') return undefined;
    return dottedName(kind.value.args[0]) === this.#marker ? kind.value.args[2] : undefined;
  }

  #elementSchema(container: Expr): Mapping | undefined {
    const schema = this.#schemas.get(container);
    return mapAt(schema, 'items') ?? mapAt(schema, 'additionalProperties');
  }

  #call({ function: name, target, args }: Kind<'callExpr'>, scope: Scope): Expr {
    const visit = (arg: Expr | undefined): Expr => this.#visit(arg, scope);
    const [first, second] = args;
    if (name === '_[_]') {
      const [container, optionalKey] = [visit(first), this.#optionalPart(second)];
      const element = call(optionalKey ? '_[?_]' : name, container, visit(optionalKey ?? second));
      return this.#typed(element, this.#elementSchema(container));
    }
    // `map` and `filter` grow their list in place, since copying it at each turn is quadratic.
    if (name === '_+_' && dottedName(first) === RESULT && second?.exprKind.case === 'listExpr') {
      return call('@append', ident(RESULT), visit(second.exprKind.value.elements[0]));
    }
    if (!target) return call(name, ...args.map(visit));
    const qualified = `${dottedName(target)}.${name}`;
    if (resolveFunction(qualified, args.length)) return call(qualified, ...args.map(visit));
    return call(`.${name}`, visit(target), ...args.map(visit));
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
    const value = this.#typed(call('_[_]', ident(variable), constant(1n)), this.#elementSchema(container));
    const inner = new Map(scope).set(keyName, key).set(valueName, value);
    const filter = hasFilter ? this.#visit(args[2], inner) : undefined;
    const fold = withPair(this.#visit(args.at(-1), inner), filter, key);
    return loop({ variable, range: call('@pairs', container), ...fold });
  }

  #comprehension(parts: Kind<'comprehensionExpr'>, scope: Scope): Expr {
    const [container, variable] = [this.#visit(parts.iterRange, scope), this.#fresh()];
    const item = this.#typed(ident(variable), mapAt(this.#schemas.get(container), 'items'));
    const inner = new Map(scope).set(parts.iterVar, item);
    return loop({
      variable,
      range: call('@range', container),
      start:
        parts.accuInit?.exprKind.case === 'listExpr' ? call('@list') : this.#visit(parts.accuInit, scope),
      goOn: this.#visit(parts.loopCondition, inner),
      step: this.#visit(parts.loopStep, inner),
      result: this.#visit(parts.result, scope),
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
  const { text, marker } = markOptionals(source);
  const rewriter = new Rewriter(marker);
  const expr = rewriter.rule(parse(text).expr, schema);
  return { expr, steps: stepsOf(expr), usesOldSelf: rewriter.usesOldSelf };
}
