import { celUint, parse as parseStandard } from '@bufbuild/cel';
import { lookUp, type Declarations } from '../types/declarations.ts';
import { signaturesOf } from '../types/signatures.ts';
import { fail } from '../values/value.ts';
import { RESULT, call, literal, variable, type Expr, type Item } from './expr.ts';
import { MACROS, bind } from './macros.ts';
import { checkEscapes, markOptionals } from './tokens.ts';

/** A node of @bufbuild/cel's syntax tree. */
type Node = ReturnType<typeof parseStandard>['expr'] | undefined;
type Kind<Case> = Extract<NonNullable<Node>['exprKind'], { case: Case }>['value'];

/** These two are the API server's own limits. */
const MAX_LENGTH = 100_000;
const MAX_DEPTH = 250;
/** `optMap` copies its target, so a chain of them doubles at each step. */
const MAX_NODES = 200_000;
const ARITHMETIC = /^_[-+*/%]_$/;

/** The name that `a` or `a.b.c` spells. */
function dottedName(node: Node): string | undefined {
  const kind = node?.exprKind;
  if (kind?.case === 'identExpr') return kind.value.name.replace(/^\./, '');
  if (kind?.case !== 'selectExpr' || kind.value.testOnly) return undefined;
  const parent = dottedName(kind.value.operand);
  return parent === undefined ? undefined : `${parent}.${kind.value.field}`;
}

function constant({ constantKind: kind }: Kind<'constExpr'>): Expr {
  switch (kind.case) {
    case 'int64Value':
      return BigInt.asIntN(64, kind.value) === kind.value ? literal(kind.value) : fail('invalid int literal');
    case 'uint64Value':
      return kind.value < 2n ** 64n ? literal(celUint(kind.value)) : fail('invalid uint literal');
    case 'doubleValue':
      return Number.isFinite(kind.value) ? literal(kind.value) : fail('invalid double literal');
    case 'boolValue':
    case 'bytesValue':
    case 'stringValue':
      return literal(kind.value);
    default:
      return literal(null);
  }
}

/** Reads back the marks of optional syntax, joins dotted names and expands macros. */
class Converter {
  #nodes = 0;

  constructor(
    private readonly marker: string,
    private readonly declarations: Declarations,
  ) {}

  /** `depth` counts only the nesting that the server is sure to count. */
  convert(node: Node, depth = 0): Expr {
    if (depth > MAX_DEPTH) fail('the expression is nested too deeply');
    if (++this.#nodes > MAX_NODES) fail('the expression is too large once its macros are expanded');
    const kind = node?.exprKind;
    switch (kind?.case) {
      case 'constExpr':
        return constant(kind.value);
      case 'identExpr':
        return kind.value.name === this.marker ? fail("misplaced '?'") : variable(dottedName(node) ?? '');
      case 'selectExpr': {
        const name = dottedName(node);
        return name && lookUp(this.declarations, name) ? variable(name) : this.#select(kind.value, depth);
      }
      case 'callExpr':
        return this.#call(kind.value, depth);
      case 'listExpr':
        return { kind: 'list', items: kind.value.elements.map((element) => this.#item(element)) };
      case 'structExpr':
        return this.#struct(kind.value);
      case 'comprehensionExpr':
        return this.#loop(kind.value);
      default:
        return fail('incomplete expression');
    }
  }

  #select({ operand, field, testOnly }: Kind<'selectExpr'>, depth: number): Expr {
    const inner = operand?.exprKind;
    const isOptional = inner?.case === 'selectExpr' && inner.value.field === this.marker;
    if (field === this.marker || (isOptional && testOnly)) fail("misplaced '?'");
    const mode = testOnly ? 'test' : isOptional ? 'optional' : 'plain';
    const container = this.convert(isOptional ? inner.value.operand : operand, depth + 1);
    return { kind: 'select', operand: container, field, mode };
  }

  /** `x` or `?x`. */
  #item(node: Node): Item {
    const kind = node?.exprKind;
    const args = kind?.case === 'callExpr' && kind.value.function === '_?_:_' ? kind.value.args : [];
    const isOptional = dottedName(args[0]) === this.marker;
    return { value: this.convert(isOptional ? args[2] : node), isOptional };
  }

  #call({ function: written, target, args }: Kind<'callExpr'>, depth: number): Expr {
    const name = written.replace(/^\./, '');
    if (name === '_[_]') {
      const { value, isOptional } = this.#item(args[1]);
      return call(isOptional ? '_[?_]' : name, this.convert(args[0], depth + 1), value);
    }
    const inner = ARITHMETIC.test(name) && dottedName(args[0]) !== RESULT ? depth + 1 : 0;
    const parts = args.map((arg) => this.convert(arg, inner));
    if (!target) return call(name, ...parts);
    const macro = MACROS.get(`${name}/${args.length}`);
    if (macro) return macro(() => this.convert(target), parts);
    const qualified = `${dottedName(target)}.${name}`;
    if (qualified === 'cel.bind' && this.declarations.hasBind && parts[1] && parts[2] && !parts[3])
      return bind(parts[0], parts[1], parts[2]);
    if (dottedName(target) && signaturesOf(qualified, this.declarations)) return call(qualified, ...parts);
    return call(`.${name}`, this.convert(target), ...parts);
  }

  #struct({ messageName, entries }: Kind<'structExpr'>): Expr {
    if (messageName !== '') {
      const values = entries.map(({ value }) => this.convert(value));
      return { kind: 'message', name: messageName.replace(/^\./, ''), values };
    }
    const items = entries.map(({ keyKind, value }) => {
      const { value: key, isOptional } = this.#item(keyKind.case === 'mapKey' ? keyKind.value : undefined);
      return { key, value: this.convert(value), isOptional };
    });
    return { kind: 'map', items };
  }

  #loop(parts: Kind<'comprehensionExpr'>): Expr {
    return {
      kind: 'loop',
      range: this.convert(parts.iterRange),
      variables: [parts.iterVar],
      start: this.convert(parts.accuInit),
      condition: this.convert(parts.loopCondition),
      step: this.convert(parts.loopStep),
      result: this.convert(parts.result),
    };
  }
}

/** Parsing is the slowest step, and a rule is often repeated in many fields, versions and CRDs. */
const parsed = new Map<string, { node: Node; marker: string }>();
const MAX_CACHED = 2000;

/** Throws on bad syntax. */
export function parse(source: string, declarations: Declarations): Expr {
  if (source.length > MAX_LENGTH && Array.from(source).length > MAX_LENGTH)
    fail(`the expression is longer than ${MAX_LENGTH} characters`);
  let entry = parsed.get(source);
  if (!entry) {
    checkEscapes(source);
    const { text, marker } = markOptionals(source);
    if (parsed.size >= MAX_CACHED) parsed.clear();
    parsed.set(source, (entry = { node: parseStandard(text).expr, marker }));
  }
  return new Converter(entry.marker, declarations).convert(entry.node);
}
