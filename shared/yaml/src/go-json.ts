import { isMap, keysOf, type Scalar, type Value } from './value.ts';

/** A string as Go's json.Marshal writes it, with nothing that HTML would take for markup. */
export function goString(text: string): string {
  return JSON.stringify(text).replace(
    /[<>&\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** JSON as Go writes it: compact, with sorted keys. `spell` is for the scalars that are not strings. */
export function goJson(value: Value, spell: (scalar: Scalar) => string = String): string {
  if (Array.isArray(value)) return `[${value.map((item) => goJson(item, spell)).join(',')}]`;
  if (!isMap(value)) return typeof value === 'string' ? goString(value) : spell(value);
  const entry = (key: string): string => `${goString(key)}:${goJson(value[key] ?? null, spell)}`;
  return `{${keysOf(value).sort().map(entry).join(',')}}`;
}
