// As much of CEL's type checking as it takes to find a misspelt field, and the zero of an empty sum.
import { mapAt } from '@krm-fleet/kubernetes';
import type { Mapping } from '@krm-fleet/yaml';

type Known = Mapping | undefined;

export const DOUBLE = { type: 'number' };
const DURATION = { type: 'string', format: 'duration' };

export function elementSchema(container: Known): Known {
  return mapAt(container, 'items') ?? mapAt(container, 'additionalProperties');
}

/** The schema of what a function returns, where it can be told. An optional has the schema of its value. */
export function resultSchema(name: string, [first, second, third]: Known[]): Known {
  switch (name) {
    case '_[_]':
    case '_[?_]':
    case '.first':
    case '.last':
      return elementSchema(first);
    case '@append':
      return { type: 'array', items: second };
    case '.value':
    case 'optional.of':
    case '-_':
      return first;
    case '_+_':
    case '_-_':
    case '_*_':
    case '_/_':
      if (first?.format === 'date-time' && second?.format === 'date-time') return DURATION;
      return second && first;
    case '_?_:_':
      return third && second;
    case 'double':
    case '.asApproximateFloat':
      return DOUBLE;
    case 'duration':
      return DURATION;
    default:
      return undefined;
  }
}
