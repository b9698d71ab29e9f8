import {
  child,
  isContainer,
  isMap,
  resolvePlain,
  spellingOf,
  type Container,
  type Key,
  type Value,
} from '@krm-fleet/yaml';
import type { FieldType } from './field-type.ts';

/** A value with the text that it was written as, where that is not the usual one: `1.10`, `0644`. */
export interface Written {
  value: Value;
  spelling?: string | undefined;
  /** The spelling is all that counts, and may yet be read as a date, say. */
  isUntyped?: boolean;
}

export function writtenAt(container: Container, key: Key): Written {
  return { value: child(container, key) ?? null, spelling: spellingOf(container, key) };
}

/** Undefined for null, maps and lists. */
export function textOfWritten({ value, spelling }: Written): string | undefined {
  return typeof value === 'object' ? undefined : (spelling ?? String(value));
}

export const TYPE_NAMES: Record<FieldType, string> = {
  string: 'a string',
  integer: 'an integer',
  number: 'a number',
  boolean: 'true or false',
  'int-or-string': 'an integer or a string',
  quantity: 'a quantity, such as 500m or 2Gi',
  object: 'a map',
  array: 'a list',
};

const WHOLE = /^-?(?:0|[1-9]\d*)$/;
const FRACTION = /^-?(?:0|[1-9]\d*)\.\d+$/;
const QUANTITY = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[KMGTPE]i|[numkMGTPE]|[eE][-+]?\d+)?$/;

function toNumber(text: string, whole: boolean): Written | undefined {
  const value = resolvePlain(text);
  if (typeof value === 'bigint') return { value };
  if (typeof value !== 'number' || !Number.isFinite(value)) return undefined;
  if (whole && !Number.isSafeInteger(value)) return undefined;
  const keepsSpelling = /^0[0-7]+$/.test(text) || (!whole && FRACTION.test(text));
  return { value, spelling: keepsSpelling ? text : undefined };
}

export interface ConvertOptions {
  /** What the field holds now. A quantity that is a string stays one. */
  existing?: Value | undefined;
  /** Whether a quantity may be a number with a fraction. */
  fractions?: boolean;
}

/** The same value as another type, or undefined if it has no such form. */
export function convert(from: Written, type: FieldType, options: ConvertOptions = {}): Written | undefined {
  const text = textOfWritten(from);
  if (text === undefined) return type === (isMap(from.value) ? 'object' : 'array') ? from : undefined;
  // A value that was read from a file usually ends with a line break.
  const word = text.trim();
  switch (type) {
    case 'string':
      return { value: text };
    case 'integer':
    case 'number':
      return toNumber(word, type === 'integer');
    case 'boolean': {
      const value = resolvePlain(word);
      return typeof value === 'boolean' ? { value } : undefined;
    }
    case 'int-or-string':
      // The server takes "8080" for the name of a port, and "2" for a broken percentage.
      return WHOLE.test(word) ? toNumber(word, true) : { value: text };
    case 'quantity': {
      if (!QUANTITY.test(word)) return undefined;
      const isNumber = WHOLE.test(word) || (options.fractions === true && FRACTION.test(word));
      return isNumber && typeof options.existing !== 'string' ? toNumber(word, false) : { value: word };
    }
    default:
      return undefined;
  }
}

/** The type that a field's present value asks for. A placeholder (null, `{}`, `[]`) asks for none. */
export function typeOfExisting({ value, spelling }: Written, incoming: Written): FieldType | undefined {
  if (value === null || (isContainer(value) && Object.keys(value).length === 0)) return undefined;
  if (isContainer(value)) return Array.isArray(value) ? 'array' : 'object';
  if (typeof value !== 'boolean') return typeof value === 'string' ? 'string' : 'number';
  // `no` and `on` are words to most programs that read embedded YAML, and to kustomize.
  const isWord = spelling !== undefined && !/^(?:true|false)$/i.test(spelling);
  return isWord && !convert(incoming, 'boolean') ? undefined : 'boolean';
}
