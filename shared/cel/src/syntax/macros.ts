// The macros that Kubernetes has beyond standard CEL's, which the parser expands itself.
import { fail } from '../values/value.ts';
import { RESULT, call, list, literal, variable, type Expr, type Loop } from './expr.ts';

type Fold = Pick<Loop, 'start' | 'step'> & Partial<Loop>;
/** `target` gives a new copy each time. */
type Macro = (target: () => Expr, args: Expr[]) => Expr;

const result = (): Expr => variable(RESULT);
const emptyMap = (): Expr => ({ kind: 'map', items: [] });

function nameOf(expr: Expr | undefined): string {
  return expr?.kind === 'name' ? expr.name : fail('argument must be a simple name');
}

function loop(range: Expr, variables: Loop['variables'], fold: Fold): Expr {
  return { kind: 'loop', range, variables, condition: literal(true), result: result(), ...fold };
}

/** A turn that leaves the result as it is unless the test holds. */
function when(test: Expr | undefined, step: Expr): Expr {
  return test ? call('_?_:_', test, step, result()) : step;
}

export function bind(name: Expr | undefined, value: Expr, body: Expr): Expr {
  return { kind: 'bind', name: nameOf(name), value, result: body };
}

/** A macro over an index or key and its value. The transforms may have a filter before their last part. */
function overPairs(fold: (last: Expr, filter: Expr | undefined, key: string) => Fold): Macro {
  return (target, args) => {
    const [key, value] = [nameOf(args[0]), nameOf(args[1])];
    if (key === value) fail(`duplicate variable name: ${key}`);
    return loop(target(), [key, value], fold(args.at(-1) as Expr, args[3] && args[2], key));
  };
}

const existsOne = overPairs((test) => ({
  start: literal(0n),
  step: when(test, call('_+_', result(), literal(1n))),
  result: call('_==_', result(), literal(1n)),
}));

const TRANSFORMS = {
  transformList: overPairs((item, filter) => ({
    start: list(),
    step: when(filter, call('_+_', result(), list(item))),
  })),
  transformMap: overPairs((value, filter, key) => ({
    start: emptyMap(),
    step: when(filter, call('@insert', result(), variable(key), value)),
  })),
  transformMapEntry: overPairs((entries, filter) => ({
    start: emptyMap(),
    step: when(filter, call('@insert', result(), entries)),
  })),
};

function ifPresent(wrap: (body: Expr) => Expr): Macro {
  return (target, [name, body]) => {
    const present = wrap(bind(name, call('.value', target()), body as Expr));
    return call('_?_:_', call('.hasValue', target()), present, call('optional.none'));
  };
}

const sortBy: Macro = (target, [name, key]) => {
  const items = (): Expr => variable('@items');
  const step = call('_+_', result(), list(key as Expr));
  const keys = loop(items(), [nameOf(name)], { start: list(), step });
  return bind(items(), target(), call('@sortBy', items(), keys));
};

/** By the method's name and the number of its arguments. */
export const MACROS = new Map<string, Macro>([
  [
    'all/3',
    overPairs((test) => ({
      start: literal(true),
      condition: call('@not_strictly_false', result()),
      step: call('_&&_', result(), test),
    })),
  ],
  [
    'exists/3',
    overPairs((test) => ({
      start: literal(false),
      condition: call('@not_strictly_false', call('!_', result())),
      step: call('_||_', result(), test),
    })),
  ],
  ['existsOne/3', existsOne],
  ['exists_one/3', existsOne],
  ...Object.entries(TRANSFORMS).flatMap(([name, macro]): [string, Macro][] => [
    [`${name}/3`, macro],
    [`${name}/4`, macro],
  ]),
  ['optMap/2', ifPresent((body) => call('optional.of', body))],
  ['optFlatMap/2', ifPresent((body) => body)],
  ['sortBy/2', sortBy],
]);
