// CEL's type checking. @bufbuild/cel has a checker, but it takes only literals and names.
import { isCelUint } from '@bufbuild/cel';
import { escapeName } from '../schema.ts';
import { RESULT, type Call, type Expr, type Item, type Loop, type Select } from '../syntax/expr.ts';
import { fail, type CelValue } from '../values/value.ts';
import { lookUp, type Declarations } from './declarations.ts';
import { Inference, moreGeneral, newParameter } from './inference.ts';
import { signaturesOf } from './signatures.ts';
import * as t from './type.ts';

type Scope = ReadonlyMap<string, t.Type>;

const LITERALS: Record<string, t.Type> = {
  bigint: t.INT,
  boolean: t.BOOL,
  number: t.DOUBLE,
  string: t.STRING,
};

function literalType(value: CelValue): t.Type {
  return LITERALS[typeof value] ?? (value === null ? t.NULL : isCelUint(value) ? t.UINT : t.BYTES);
}

export function mismatch(expected: t.Type, found: t.Type): never {
  return fail(`expected type '${t.describe(expected)}' but found '${t.describe(found)}'`);
}

class Checker {
  readonly names = new Set<string>();
  readonly inference = new Inference();
  readonly checked: Expr[] = [];

  constructor(private readonly declarations: Declarations) {}

  check(expr: Expr, scope: Scope): t.Type {
    this.checked.push(expr);
    return (expr.type = this.#typeOf(expr, scope));
  }

  #typeOf(expr: Expr, scope: Scope): t.Type {
    switch (expr.kind) {
      case 'literal':
        return literalType(expr.value);
      case 'name':
        this.names.add(expr.name);
        return scope.get(expr.name) ?? lookUp(this.declarations, expr.name) ?? undeclared(expr.name);
      case 'select':
        return this.#select(expr, scope);
      case 'call':
        return this.#call(expr, scope);
      case 'list':
        return t.listType(this.#join(expr.items.map((item) => this.#item(item, scope))));
      case 'map':
        return t.mapType(
          this.#join(expr.items.map(({ key }) => this.check(key, scope))),
          this.#join(expr.items.map((item) => this.#item(item, scope))),
        );
      case 'message':
        for (const value of expr.values) this.check(value, scope);
        if (!expr.name.startsWith('google.protobuf.')) undeclared(expr.name);
        return lookUp(this.declarations, expr.name)?.params[0] ?? t.DYN;
      case 'bind': {
        const inner = new Map(scope).set(expr.name, this.check(expr.value, scope));
        return this.inference.resolve(this.check(expr.result, inner));
      }
      case 'loop':
        return this.#loop(expr, scope);
    }
  }

  #select({ operand, field, mode }: Select, scope: Scope): t.Type {
    const container = this.inference.resolve(this.check(operand, scope));
    const value = t.optionalValue(container);
    const type = this.#field(value ?? container, field);
    if (mode === 'test') return t.BOOL;
    return value || mode === 'optional' ? t.optionalType(type) : type;
  }

  #field(container: t.Type, name: string): t.Type {
    if (container.name === 'map') return container.params[1] ?? t.DYN;
    if (container.field) {
      // A keyword may be written as it is, or escaped.
      const keyword = escapeName(name) === `__${name}__` ? container.field(`__${name}__`) : undefined;
      return container.field(name) ?? keyword ?? fail(`undefined field '${name}'`);
    }
    if (this.#isOpen(container)) return t.DYN;
    return fail(`type '${t.describe(container)}' does not support field selection`);
  }

  /** Whether it could be anything. A parameter then becomes `dyn`. */
  #isOpen(type: t.Type): boolean {
    return t.isDyn(type) || (type.name === 'parameter' && this.inference.fit([t.DYN], [type]));
  }

  #call(expr: Call, scope: Scope): t.Type {
    const args = expr.args.map((arg) => this.check(arg, scope));
    const bare = expr.name.replace(/^\./, '');
    const candidates = signaturesOf(expr.name, this.declarations);
    if (!candidates && !signaturesOf(bare, this.declarations) && !signaturesOf(`.${bare}`, this.declarations))
      undeclared(bare === '@sortBy' ? 'sortBy' : bare);
    if (bare === '_&&_' || bare === '_||_')
      for (const arg of args) if (!this.inference.fit([arg], [t.BOOL])) mismatch(t.BOOL, arg);

    let result: t.Type | undefined;
    expr.signatures = (candidates ?? []).filter((signature) => {
      const fresh: Record<string, t.Type | undefined> = { A: newParameter(), B: newParameter() };
      const instance = (type: t.Type): t.Type =>
        fresh[type.name] ??
        (type.params.length > 0 ? t.named(type.name, ...type.params.map(instance)) : type);
      if (!this.inference.fit(args, signature.params.map(instance))) return false;
      const type = this.inference.resolve(instance(signature.result));
      result = !result ? type : t.isDyn(result) || t.isSame(result, type) ? result : t.DYN;
      return true;
    });
    if (result) return result;
    const shown = args.map((arg) => t.describe(this.inference.resolve(arg)));
    const receiver = bare === expr.name ? '' : `${shown.shift()}.`;
    return fail(`found no matching overload for '${bare}' applied to '${receiver}(${shown.join(', ')})'`);
  }

  #item({ value, isOptional }: Item, scope: Scope): t.Type {
    const type = this.check(value, scope);
    if (!isOptional || t.isDyn(type)) return type;
    return t.optionalValue(type) ?? mismatch(t.optionalType(type), type);
  }

  #join(types: t.Type[]): t.Type {
    if (types.length === 0) return newParameter();
    return types.reduce((a, b) => (this.inference.fit([a], [b]) ? moreGeneral(a, b) : t.DYN));
  }

  #loop({ range, variables, start, condition, step, result }: Loop, scope: Scope): t.Type {
    const container = this.inference.resolve(this.check(range, scope));
    const gathered = this.check(start, scope);
    if (container.name !== 'list' && container.name !== 'map' && !this.#isOpen(container))
      fail(`expression of type '${t.describe(container)}' cannot be range of a comprehension`);
    const hasIndex = container.name === 'list' && variables.length === 2;
    const types = hasIndex ? [t.INT, ...container.params] : container.params;

    const outer = new Map(scope).set(RESULT, gathered);
    const inner = new Map(outer);
    variables.forEach((name, index) => inner.set(name, types[index] ?? t.DYN));
    this.check(condition, inner);
    const next = this.check(step, inner);
    if (!this.inference.fit([gathered], [next])) mismatch(gathered, next);
    return this.inference.resolve(this.check(result, outer));
  }
}

function undeclared(name: string): never {
  return fail(`undeclared reference to '${name}'`);
}

/** Gives each node its type and each call its signatures, or throws. Returns the names that it uses. */
export function checkTypes(expr: Expr, declarations: Declarations): Set<string> {
  const checker = new Checker(declarations);
  checker.check(expr, new Map());
  for (const node of checker.checked) node.type = checker.inference.resolve(node.type ?? t.DYN, true);
  return checker.names;
}
