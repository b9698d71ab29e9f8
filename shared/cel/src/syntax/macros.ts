// The macros that Kubernetes has beyond standard CEL's. Each takes rewritten parts.
import { RESULT, bind, call, constant, ident, loop, typed, type Expr, type Loop } from './nodes.ts';

type Fold = Omit<Loop, 'variable' | 'range'>;

const result = (): Expr => ident(RESULT);

/** A turn that leaves the result as it is unless the test holds. */
export function when(test: Expr | undefined, step: Expr): Expr {
  return test ? typed(call('_?_:_', test, step, result()), step.schema) : step;
}

function existsOne(test: Expr): Fold {
  const step = when(test, call('_+_', result(), constant(1n)));
  return { start: constant(0n), step, result: call('_==_', result(), constant(1n)) };
}

/** Macros over an index or key and its value. The transforms may have a filter before their last part. */
export const PAIR_MACROS = new Map<string, (last: Expr, filter: Expr | undefined, key: Expr) => Fold>([
  [
    'all',
    (test) => ({
      start: constant(true),
      goOn: call('@not_strictly_false', result()),
      step: call('_&&_', result(), test),
    }),
  ],
  [
    'exists',
    (test) => ({
      start: constant(false),
      goOn: call('@not_strictly_false', call('!_', result())),
      step: call('_||_', result(), test),
    }),
  ],
  ['existsOne', existsOne],
  ['exists_one', existsOne],
  [
    'transformList',
    (item, filter) => ({ start: call('@list'), step: when(filter, call('@append', result(), item)) }),
  ],
  [
    'transformMap',
    (value, filter, key) => ({
      start: call('@map'),
      step: when(filter, call('@insert', result(), key, value)),
    }),
  ],
  [
    'transformMapEntry',
    (entries, filter) => ({ start: call('@map'), step: when(filter, call('@insertAll', result(), entries)) }),
  ],
]);

const TARGET = '@target';

function ifPresent(optional: Expr, present: (target: Expr) => Expr, absent: Expr): Expr {
  const target = typed(ident(TARGET), optional.schema);
  return bind(TARGET, optional, call('_?_:_', call('.hasValue', target), present(target), absent));
}

function flatMap(optional: Expr, variable: string, body: Expr): Expr {
  return ifPresent(optional, (target) => bind(variable, call('.value', target), body), call('optional.none'));
}

function sortBy(items: Expr, variable: string, key: Expr): Expr {
  const range = call('@range', ident(TARGET));
  const keys = loop({ variable, range, start: call('@list'), step: call('@append', result(), key) });
  return bind(TARGET, items, call('@sortBy', ident(TARGET), keys));
}

/** Macros of the form `target.name(variable, body)`. */
export const VARIABLE_MACROS = new Map<string, (target: Expr, variable: string, body: Expr) => Expr>([
  ['optMap', (optional, variable, body) => flatMap(optional, variable, call('optional.of', body))],
  ['optFlatMap', flatMap],
  ['sortBy', sortBy],
]);

/** Methods whose argument is evaluated only if the optional is empty. */
export const FALLBACK_MACROS = new Map<string, (optional: Expr, fallback: Expr) => Expr>([
  ['or', (optional, fallback) => ifPresent(optional, (target) => target, fallback)],
  ['orValue', (optional, fallback) => ifPresent(optional, (target) => call('.value', target), fallback)],
]);
