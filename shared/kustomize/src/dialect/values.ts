// The types that kustomize gives to values that it writes, and how far `build` departs from them by default.
import { hasPlaceholder, InputError, compilePattern, isPattern, wholeMatcher } from '@krm-fleet/kubernetes';
import { matchedText, matchingItems, type PathDialect } from '@krm-fleet/kubernetes/field-path';
import { textOfWritten, type Written } from '@krm-fleet/kubernetes/types';
import type { Overwrite } from '@krm-fleet/runtime';
import {
  child,
  clone,
  describeType,
  goFloat,
  isContainer,
  isQuoted,
  isUntyped,
  resolveAsKustomize,
  textOf,
} from '@krm-fleet/yaml';

type Fit = (write: Overwrite) => Written;

function plain(text: string, isUntyped = true): Written {
  return { value: text === '' ? '' : resolveAsKustomize(text), spelling: text, isUntyped };
}

const isInteger = (text: string): boolean =>
  /^[-+]?(?:0[xob])?[\da-f_]+$/i.test(text) && !/^[-+]?\d+e/i.test(text);

/** A scalar keeps its own type and takes only the text. A new one is typed from its text. */
export const fitReplacement: Fit = ({ incoming, existing }) => {
  const held = existing && child(existing.container, existing.key);
  if (isContainer(held) || (!existing && isContainer(incoming.value)))
    return { ...incoming, value: clone(incoming.value) };
  const text = textOfWritten(incoming) ?? '';
  if (!existing || isUntyped(existing.container, existing.key)) return plain(text);
  if (typeof held === 'string') return { value: text };
  const written = plain(text, false);
  const lostFraction = isInteger(textOf(existing.container, existing.key) ?? '') && !isInteger(text);
  if (describeType(written.value) === describeType(held) && !(typeof held === 'number' && lostFraction))
    return written;
  throw new InputError(`kustomize cannot write this value over one that is ${describeType(held)}`);
};

/** The text takes the old value's quotes, if it has any. */
export const fitByStyle: Fit = ({ incoming, existing }) => {
  const text = textOfWritten(incoming) ?? '';
  return existing && isQuoted(existing.container, existing.key) ? { value: text } : plain(text);
};

/** Go reads a var's number in base 10, whatever it starts with. */
function readVar(written: Written): Written['value'] {
  const text = textOfWritten(written) ?? '';
  return typeof written.value === 'number' && /^[-+]?\d+$/.test(text) ? Number(text) : written.value;
}

export const fitVar: Fit = ({ incoming }) => ({ value: readVar(incoming) });

export function formatVar(written: Written): string {
  const value = readVar(written);
  return typeof value === 'number' && !isInteger(textOfWritten(written) ?? '')
    ? goFloat(value)
    : (textOfWritten({ value }) ?? '');
}

/** kustomize's value, unless a schema wants another type, or kustomize fails or loses the value. */
export function unlessWrong(fit: Fit): Fit {
  return (write) => {
    const { incoming, existing } = write;
    const isPlaceholder = typeof incoming.value === 'string' && hasPlaceholder(incoming.value);
    const typed = isPlaceholder ? undefined : write.bySchema();
    if (typed) return typed;
    const isLost =
      isContainer(incoming.value) && existing && !isContainer(child(existing.container, existing.key));
    try {
      return isLost ? write.byDefault() : fit(write);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return write.byDefault();
    }
  };
}

type MatchItems = NonNullable<PathDialect['matchItems']>;

/** The value is a pattern that may match any part of the text. */
export const matchAnyPart: MatchItems = (list, { key, value }) => {
  const pattern = isPattern(value) ? compilePattern(value) : undefined;
  const isValue = wholeMatcher(value, true);
  const holdsValue = (text: string): boolean => {
    for (let at = 0; at + value.length <= text.length; at++)
      if (isValue(text.slice(at, at + value.length))) return true;
    return false;
  };
  return [...list.keys()].filter((index) => {
    const text = matchedText(list, index, key);
    return text !== undefined && (pattern ? pattern.matcher(text).find() : holdsValue(text));
  });
};

/** An item with that very value is meant alone, and `create` adds one. Otherwise the author relies on kustomize's way. */
export const matchWholeFirst: MatchItems = (list, match, create) => {
  const isExact = list.some((_, index) => matchedText(list, index, match.key) === match.value);
  if (isExact || (create && !isPattern(match.value))) return matchingItems(list, match);
  try {
    return matchAnyPart(list, match, create);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [];
  }
};
