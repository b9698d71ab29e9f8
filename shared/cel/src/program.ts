import { plan, type Cell } from './evaluate.ts';
import type { Expr } from './syntax/expr.ts';
import { parse } from './syntax/parse.ts';
import { checkTypes } from './types/check.ts';
import type { Declarations } from './types/declarations.ts';
import { checkLiterals } from './types/literals.ts';
import { DYN, type Type } from './types/type.ts';
import { NO_OVERLOAD, type CelValue } from './values/value.ts';

export interface Program {
  expr: Expr;
  type: Type;
  /** The names that it reads. The server goes by these, even where a macro's variable hides another. */
  names: ReadonlySet<string>;
  /** Reading a variable that has no value is an error. */
  run(values: Record<string, CelValue | undefined>): CelValue | Error;
}

/** @bufbuild/cel's errors, in the API server's words. */
const REWORDINGS: [RegExp, string][] = [
  [/^found no matching overload|^type mismatch/, NO_OVERLOAD],
  [/^int overflow/, 'integer overflow'],
  [/^uint overflow/, 'unsigned integer overflow'],
  [/^int divide by zero/, 'division by zero'],
  [/^uint modulus by zero/, 'modulus by zero'],
];

function reword(error: Error): Error {
  const wording = REWORDINGS.find(([pattern]) => pattern.test(error.message))?.[1];
  return wording === undefined ? error : new Error(wording);
}

/** In CEL errors are ordinary values, and a stack trace costs more than most rules do. */
function valueOrError<T>(work: () => T): T | Error {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return work();
  } catch (error) {
    if (error instanceof RangeError) return new Error('the expression is nested too deeply');
    return error instanceof Error ? error : new Error(String(error));
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function build(text: string, declarations: Declarations): Program {
  const expr = parse(text, declarations);
  const names = checkTypes(expr, declarations);
  checkLiterals(expr);
  const cells = new Map(Array.from(declarations.variables.keys(), (name) => [name, { value: null } as Cell]));
  const evaluate = plan(expr, cells);
  const missing = new Error('no such attribute');
  return {
    expr,
    type: expr.type ?? DYN,
    names,
    run(values) {
      for (const [name, cell] of cells) cell.value = values[name] === undefined ? missing : values[name];
      const result = valueOrError(evaluate);
      return result instanceof Error ? reword(result) : result;
    },
  };
}

/** Gives an error if the server would not compile the expression. */
export function compile(text: string, declarations: Declarations): Program | Error {
  const program = valueOrError(() => build(text, declarations));
  // The parser's position is in the text with optional syntax marked, so it would mislead.
  return program instanceof Error
    ? new Error(program.message.replace(/^<input>:\d+:\d+:/, 'syntax error:'))
    : program;
}
