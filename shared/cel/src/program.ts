import { plan } from '@bufbuild/cel';
import type { Mapping } from '@krm-fleet/yaml';
import { spend } from './budget.ts';
import { environment } from './environment.ts';
import { rewrite } from './syntax/rewrite.ts';
import { NO_OVERLOAD, type CelValue } from './values/value.ts';

export interface Program {
  usesOldSelf: boolean;
  /** Without `oldSelf`, reading it is an error. */
  run(self: CelValue, oldSelf?: CelValue): CelValue | Error;
}

/** @bufbuild/cel's errors, in the API server's words. */
const REWORDINGS: [RegExp, string][] = [
  [/^found no matching overload|^type mismatch/, NO_OVERLOAD],
  [/^int overflow/, 'integer overflow'],
  [/^uint overflow/, 'unsigned integer overflow'],
  [/^int divide by zero/, 'division by zero'],
  [/^uint modulus by zero/, 'modulus by zero'],
  [/^duration out of range/, 'integer overflow'],
];

function reword(error: Error): Error {
  const wording = REWORDINGS.find(([pattern]) => pattern.test(error.message))?.[1];
  return wording === undefined ? error : new Error(wording);
}

/** Compiles an expression whose `self` has this schema. Throws if it is not valid. */
export function compile(text: string, schema: Mapping): Program {
  const { expr, steps, usesOldSelf } = rewrite(text, schema);
  const evaluate = plan(environment(), expr);
  return {
    usesOldSelf,
    run(self, oldSelf) {
      // In CEL errors are ordinary values, and a stack trace costs more than most rules do.
      const { stackTraceLimit } = Error;
      Error.stackTraceLimit = 0;
      try {
        spend(steps);
        const result = evaluate(oldSelf === undefined ? { self } : { self, oldSelf });
        return result instanceof Error ? reword(result) : result;
      } catch (error) {
        return error instanceof Error ? error : new Error(String(error));
      } finally {
        Error.stackTraceLimit = stackTraceLimit;
      }
    },
  };
}
