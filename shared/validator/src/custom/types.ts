import type { Value } from '@krm-fleet/yaml';
import { isInteger } from '../built-in/decode.ts';

export function isNumber(value: unknown): value is number | bigint {
  return typeof value === 'number' || typeof value === 'bigint';
}

/** As OpenAPI names it. A whole number that does not fit in 64 bits is no integer. */
export function typeOf(value: Value): string {
  if (isNumber(value)) return isInteger(value, 64) ? 'integer' : 'number';
  if (typeof value !== 'object') return typeof value;
  return value === null ? 'null' : Array.isArray(value) ? 'array' : 'object';
}

export function isOfType(value: Value, type: string): boolean {
  return type === 'number' ? isNumber(value) : typeOf(value) === type;
}
