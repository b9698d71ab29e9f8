import { InputError, compilePattern } from '@krm-fleet/kubernetes';
import { child, describeType, keysOf, type Value } from '@krm-fleet/yaml';
import { convert } from './convert.ts';
import { setting, within, type Transform } from './inputs.ts';
import { stringOperation } from './strings.ts';

/** A number is a float64, and a bigint an int64. */
type Operation = (input: Value) => Value;

/** Throws InputError if a setting is missing or wrong. So does the operation, for an input that it cannot take. */
export function operationOf(transform: Transform): Operation {
  switch (transform.type) {
    case 'map':
      return lookUp(transform);
    case 'match':
      return matcher(setting(transform, 'match'));
    case 'math':
      return arithmetic(setting(transform, 'math'));
    case 'string':
      return stringOperation(setting(transform, 'string'));
    case 'convert': {
      const conversion = setting(transform, 'convert');
      return (input) => convert(input, conversion);
    }
  }
}

function stringFor(type: string, input: Value): string {
  if (typeof input === 'string') return input;
  throw new InputError(
    `a ${type} transform needs a string, and got ${describeType(input)}; convert it first`,
  );
}

function lookUp(transform: Transform): Operation {
  const map = setting(transform, 'map');
  if (keysOf(map).length === 0) throw new InputError('needs at least one entry', map);
  return (input) => {
    const key = stringFor('map', input);
    const value = child(map, key);
    if (value === undefined)
      throw new InputError(`the map has no key "${key}", only ${keysOf(map).join(', ')}`);
    return value;
  };
}

function matcher(match: NonNullable<Transform['match']>): Operation {
  if (match.patterns.length === 0) throw new InputError('needs at least one pattern', match, ['patterns']);
  const tests = match.patterns.map((pattern): ((text: string) => boolean) => {
    if (pattern.type !== 'regexp') {
      const literal = setting(pattern, 'literal');
      return (text) => setting(pattern, 'type') === 'literal' && text === literal;
    }
    const source = setting(pattern, 'regexp');
    const regexp = within(pattern, source, () => compilePattern(source));
    return (text) => regexp.matcher(text).find();
  });
  return (input) => {
    const text = stringFor('match', input);
    const found = match.patterns[tests.findIndex((test) => test(text))];
    if (found) return found.result ?? null;
    if (match.fallbackTo !== 'Input') return match.fallbackValue ?? null;
    if (match.fallbackValue == null) return input;
    throw new InputError('cannot be set with fallbackTo: Input', match, ['fallbackValue']);
  };
}

function arithmetic(math: NonNullable<Transform['math']>): Operation {
  const { type } = math;
  const operand = setting(
    math,
    type === 'Multiply' ? 'multiply' : type === 'ClampMin' ? 'clampMin' : 'clampMax',
  );
  return (input) => {
    if (typeof input !== 'number' && typeof input !== 'bigint')
      throw new InputError(
        `a math transform needs a number, and got ${describeType(input)}; convert it first`,
      );
    if (type === 'Multiply')
      return typeof input === 'bigint' ? BigInt.asIntN(64, input * BigInt(operand)) : input * operand;
    const whole = Math.trunc(Number(input));
    return (type === 'ClampMin' ? whole < operand : whole > operand) ? BigInt(operand) : input;
  };
}
