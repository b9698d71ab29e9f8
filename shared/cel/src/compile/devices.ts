import { estimateCost, typeAfter } from '../cost/estimate.ts';
import * as t from '../types/type.ts';
import { compileTo } from './result.ts';

const MAX_COST = 1_000_000;

const sized = (type: t.Type, maxSize: number): t.Type => ({ ...type, maxSize });
const ATTRIBUTE = sized(t.ANY, 64);

/** By domain, and then by name. */
function qualified(value: t.Type): t.Type {
  return sized(t.mapType(sized(t.STRING, 63), sized(t.mapType(sized(t.STRING, 32), value), 32)), 32);
}

const DEVICE = t.objectType({
  driver: sized(t.STRING, 63),
  attributes: qualified(ATTRIBUTE),
  capacity: qualified(t.named('Quantity')),
  // Behind a feature gate, which a cluster may have turned on.
  allowMultipleAllocations: t.BOOL,
});

function typeAt([variable, ...steps]: string[]): t.Type | undefined {
  const next = (type: t.Type | undefined, step: string): t.Type | undefined =>
    typeAfter(type, step) ?? (type?.params[1] === ATTRIBUTE ? ATTRIBUTE : undefined);
  return variable === 'device' ? steps.reduce(next, DEVICE) : undefined;
}

/** The server's complaint about the expression of a device selector, if it has one. */
export function deviceSelectorError(text: string): string | undefined {
  const program = compileTo([t.BOOL, t.ANY], text, {
    variables: new Map([['device', DEVICE]]),
    hasBind: true,
  });
  if (typeof program === 'string') return program;
  return estimateCost(program.expr, typeAt) > MAX_COST ? 'too complex, exceeds cost limit' : undefined;
}
