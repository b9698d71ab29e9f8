import type { Value } from '@krm-fleet/yaml';
import { InputError } from '../input-error.ts';
import { compilePattern, isPattern } from '../patterns.ts';
import { matchedText } from './find.ts';

interface Match {
  key: string;
  value: string;
}

const testers = new Map<string, (text: string) => boolean>();

function compile(value: string): (text: string) => boolean {
  try {
    const pattern = compilePattern(value);
    // An author who anchors one end means the other to be open.
    return /^\^|\$$/.test(value) ? (text) => pattern.matcher(text).find() : (text) => pattern.matches(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Not a pattern after all: `*.example.com` is a host.
    return () => false;
  }
}

function indexesWhere(list: Value[], key: string, test: (text: string) => boolean): number[] {
  return [...list.keys()].filter((index) => {
    const text = matchedText(list, index, key);
    return text !== undefined && test(text);
  });
}

/** The items that have exactly this value, or if there are none, those that it matches as a pattern. */
export function matchingItems(list: Value[], { key, value }: Match): number[] {
  const exact = indexesWhere(list, key, (text) => text === value);
  if (exact.length > 0 || !isPattern(value)) return exact;
  let test = testers.get(value);
  if (!test) testers.set(value, (test = compile(value)));
  return indexesWhere(list, key, test);
}

/** Why nothing matched. kustomize also takes an item that merely contains the value. */
export function explainNoMatch(list: Value[], { key, value }: Match): string {
  const reason = `no item matches [${key}=${value}]`;
  if (indexesWhere(list, key, (text) => text.includes(value)).length === 0) return reason;
  return `${reason} as a whole; for part of a value, write a pattern such as [${key}=.*${value}.*]`;
}

/** The value for a new item. Undefined for a pattern, unless it can match just one text, as `^PORT$` does. */
export function valueToCreate({ value }: Match): string | undefined {
  const inner = /^\^(.*)\$$/s.exec(value)?.[1];
  if (inner !== undefined && !isPattern(inner)) return inner;
  return /^\^|\$$|\.[*+]|[|[\\]/.test(value) ? undefined : value;
}
