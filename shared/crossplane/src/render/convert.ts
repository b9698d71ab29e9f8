import { InputError } from '@krm-fleet/kubernetes';
import { ONE, amountOf, isQuantity } from '@krm-fleet/kubernetes/quantity';
import { MAX_DEPTH, clone, describeType, goJson, isMap, measure, type Value } from '@krm-fleet/yaml';
import { decimalText } from './go-format.ts';
import type { Transform } from './inputs.ts';

type Conversion = NonNullable<Transform['convert']>;

const FLOAT = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;

/** A number is a float64, and a bigint an int64. */
export function convert(input: Value, { toType: written, format = 'none' }: Conversion): Value {
  const toType = written === 'int' ? 'int64' : written;
  const result = typeof input === 'object' ? undefined : convertScalar(input, toType, format);
  if (result !== undefined) return result;
  const shown = typeof input === 'object' ? describeType(input) : goJson(input);
  throw new InputError(
    `cannot convert ${shown} to ${written}${format === 'none' ? '' : ` with format ${format}`}`,
  );
}

function convertScalar(
  input: string | number | bigint | boolean,
  toType: string,
  format: string,
): Value | undefined {
  const fromType = { string: 'string', number: 'float64', bigint: 'int64' }[typeof input as string] ?? 'bool';
  if (fromType === toType) return input;
  if (typeof input === 'string') return parse(input, toType, format);
  if (format !== 'none') return undefined;
  if (toType === 'string') return typeof input === 'number' ? decimalText(input) : String(input);
  if (toType === 'float64') return Number(input);
  if (toType === 'bool') return Number(input) === 1;
  return toType === 'int64' && Number.isFinite(Number(input))
    ? int64(BigInt(Math.trunc(Number(input))))
    : undefined;
}

function int64(value: bigint): bigint | undefined {
  return BigInt.asIntN(64, value) === value ? value : undefined;
}

function parse(text: string, toType: string, format: string): Value | undefined {
  switch (`${toType} ${format}`) {
    case 'int64 none':
      return /^[-+]?\d+$/.test(text) ? int64(BigInt(text)) : undefined;
    case 'float64 none':
      return FLOAT.test(text) && Number.isFinite(Number(text)) ? Number(text) : undefined;
    case 'float64 quantity':
      return isQuantity(text) ? Number(amountOf(text)) / Number(ONE) : undefined;
    case 'bool none':
      return /^(?:[01tTfF]|true|True|TRUE|false|False|FALSE)$/.test(text) ? /^[1tT]/.test(text) : undefined;
    case 'object json':
      return parseJson(text, isMap);
    case 'array json':
      return parseJson(text, Array.isArray);
    default:
      return undefined;
  }
}

function parseJson(text: string, fits: (value: Value) => boolean): Value | undefined {
  try {
    const value = clone(JSON.parse(text) as Value);
    return fits(value) && measure(value).height <= MAX_DEPTH ? value : undefined;
  } catch {
    return undefined;
  }
}
