export interface Type {
  /** CEL's name for it, or `object` or `parameter`. Those two are the same only if they are one object. */
  readonly name: string;
  readonly params: readonly Type[];
  /** An object's field, by its name in an expression. */
  readonly field?: (name: string) => Type | undefined;
  /** The most items, entries or bytes that a value can have, as the cost estimate sees it. */
  readonly maxSize?: number;
}

export const named = (name: string, ...params: Type[]): Type => ({ name, params });

export const ANY = named('any');
export const BOOL = named('bool');
export const BYTES = named('bytes');
export const DOUBLE = named('double');
export const DURATION = named('duration');
export const DYN = named('dyn');
export const INT = named('int');
export const NULL = named('null');
export const STRING = named('string');
export const TIMESTAMP = named('timestamp');
export const UINT = named('uint');

export const listType = (item: Type): Type => named('list', item);
export const mapType = (key: Type, value: Type): Type => named('map', key, value);
export const optionalType = (value: Type): Type => named('optional_type', value);

export function objectType(fields: Record<string, Type>): Type {
  return { ...named('object'), field: (name) => (Object.hasOwn(fields, name) ? fields[name] : undefined) };
}

export function isDyn({ name }: Type): boolean {
  return name === 'dyn' || name === 'any';
}

/** The type of an optional's value. */
export function optionalValue({ name, params }: Type): Type | undefined {
  return name === 'optional_type' ? params[0] : undefined;
}

export function isSame(a: Type, b: Type): boolean {
  if (a === b) return true;
  if (a.name !== b.name || a.name === 'object' || a.name === 'parameter') return false;
  return a.params.every((param, index) => isSame(param, b.params[index] ?? DYN));
}

export function describe({ name, params }: Type): string {
  if (name === 'parameter') return 'dyn';
  return params.length > 0 ? `${name}(${params.map(describe).join(', ')})` : name;
}
