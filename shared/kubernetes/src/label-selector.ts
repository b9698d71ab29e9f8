import { child, textOf, type Mapping } from '@krm-fleet/yaml';
import { InputError } from './input-error.ts';

export interface Requirement {
  key: string;
  operator: 'in' | 'notin' | 'exists' | 'absent' | '>' | '<';
  values: string[];
}

const KEY = String.raw`[^\s=!<>(),]+`;
const EXISTS = new RegExp(String.raw`^(!?)\s*(${KEY})$`);
const SET = new RegExp(String.raw`^(${KEY})\s+(in|notin)\s*\(([^()]*)\)$`);
const COMPARISON = new RegExp(String.raw`^(${KEY})\s*(==|!=|=|>|<)(.*)$`, 's');

/** Parses kubectl's selector syntax. Values may be any text, since annotations are. Throws InputError. */
export function parseLabelSelector(selector: string): Requirement[] {
  return selector.trim() === '' ? [] : splitTerms(selector).map((term) => parseTerm(term.trim()));
}

function splitTerms(selector: string): string[] {
  const terms: string[] = [];
  let start = 0;
  let inSet = false;
  for (const { 0: mark, index } of selector.matchAll(/[(),]/g)) {
    if (mark !== ',') inSet = mark === '(';
    else if (!inSet) {
      terms.push(selector.slice(start, index));
      start = index + 1;
    }
  }
  return [...terms, selector.slice(start)];
}

function parseTerm(term: string): Requirement {
  const exists = EXISTS.exec(term);
  if (exists?.[2]) return { key: exists[2], operator: exists[1] ? 'absent' : 'exists', values: [] };

  const [, setKey, setOperator, list = ''] = SET.exec(term) ?? [];
  if (setKey) {
    const values = list.split(',').map((value) => value.trim());
    return { key: setKey, operator: setOperator === 'in' ? 'in' : 'notin', values };
  }

  const [, key, sign, rest = ''] = COMPARISON.exec(term) ?? [];
  const values = [rest.trim()];
  if (key && (sign === '>' || sign === '<')) {
    if (/^-?\d+$/.test(rest.trim())) return { key, operator: sign, values };
  } else if (key) return { key, operator: sign === '!=' ? 'notin' : 'in', values };
  throw new InputError(
    `cannot read "${term}" as a selector; write key=value, key!=value, key, !key or key in (a,b)`,
  );
}

export function meetsRequirements(map: Mapping | undefined, requirements: readonly Requirement[]): boolean {
  return requirements.every(({ key, operator, values }) => {
    const value = map && child(map, key) !== undefined ? (textOf(map, key) ?? '') : undefined;
    if (value === undefined) return operator === 'absent' || operator === 'notin';
    if (operator === 'in' || operator === 'notin') return values.includes(value) === (operator === 'in');
    if (operator === 'exists' || operator === 'absent') return operator === 'exists';
    if (!/^-?\d+$/.test(value)) return false;
    return operator === '>' ? Number(value) > Number(values[0]) : Number(value) < Number(values[0]);
  });
}
