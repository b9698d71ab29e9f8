import { resolvePlain } from './scalars.ts';
import type { Scalar } from './value.ts';

export type Quote = '"' | "'";

/* oxlint-disable no-control-regex -- finding control characters is the point */
const NEEDS_ESCAPE = /[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff\p{Cs}]/u;
/* oxlint-enable no-control-regex */
const LEFT_RAW_BY_JSON = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;
const BREAKS_PLAIN = /^[\s?:,[\]{}#&*!|>'"%@`]|^-(?:\s|$)|^---|^\.\.\.|: | #|[:\s]$/;
/** Most of what gets written. */
const USUAL_WORD = /^[a-zA-Z]{2}[\w./-]*$/;
const BREAKS_FLOW = /[,[\]{}?]/;
/** Strings to Kubernetes, but numbers, dates or keywords to other YAML readers on the way there. */
const MISREAD_ELSEWHERE =
  /^(?:[-+]?(?:[\d_]+(?::[\d_]+)+(?:\.[\d_]*)?|[\d_]*\.?[\d_]*[eE][-+]?\d+|\.[\d_]*|[\d_]+|0[xob][\da-fA-F_]+)|\d{4}-\d\d?-\d\d?(?:[Tt ].*)?|=|<<)$/;

export function needsEscape(text: string): boolean {
  return NEEDS_ESCAPE.test(text);
}

export function canBePlain(text: string, inFlow: boolean): boolean {
  if (USUAL_WORD.test(text)) return resolvePlain(text) === text;
  if (BREAKS_PLAIN.test(text) || needsEscape(text) || (inFlow && BREAKS_FLOW.test(text))) return false;
  return resolvePlain(text) === text && (text.length > 400 || !MISREAD_ELSEWHERE.test(text));
}

/** Valid in both YAML and JSON. */
export function doubleQuoted(text: string): string {
  return JSON.stringify(text).replace(
    LEFT_RAW_BY_JSON,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** One line that every YAML reader takes for `value`. With `quote`, a string is always quoted. */
export function scalarText(value: Scalar, inFlow: boolean, quote?: Quote): string {
  if (typeof value === 'string') {
    if (quote === undefined && canBePlain(value, inFlow)) return value;
    return quote === "'" && !needsEscape(value) ? `'${value.replaceAll("'", "''")}'` : doubleQuoted(value);
  }
  if (typeof value !== 'number' || Number.isFinite(value)) return String(value);
  return Number.isNaN(value) ? '.nan' : value > 0 ? '.inf' : '-.inf';
}
