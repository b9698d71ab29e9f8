import { writePart } from '@krm-fleet/apply-replacements/engine';

/** One write to a field. Without a delimiter it replaces the whole value. */
export interface PartWrite {
  /** The index of a var, or fixed text. */
  value: number | string;
  delimiter?: string;
  index?: number;
}

/** kustomize appends at any index past the end. */
const APPEND = 9999;
const LONGEST_DELIMITER = 24;
const WORD = /[\p{L}\p{N}]/u;

/** A value that no text holds, so steps that work with it work with whatever the source becomes. */
const PROBE = '\0';

/** The ways to cut at the start of some text, shortest first, without parting a word. */
function cuts(characters: string[], longest: number): string[][] {
  const found: string[][] = [];
  for (const [index, character] of characters.slice(0, longest).entries())
    if (!WORD.test(character) || index === characters.length - 1) found.push(characters.slice(0, index + 1));
  return found;
}

/** What can stand on both sides of a var. An empty side is the edge of the string. */
function delimitersBetween(left: string, right: string, longest: number): string[] {
  if (left === '') return cuts(Array.from(right), longest).map((cut) => cut.join(''));
  const ends = cuts(Array.from(left).reverse(), longest).map((cut) => cut.reverse().join(''));
  return right === '' ? ends : ends.filter((end) => right.startsWith(end));
}

/** A step that puts the probe between `left` and `tail`, given that the text ends with `tail`. */
function cutOut(text: string, left: string, tail: string, delimiters: string[], isFirst: boolean) {
  const before = text.slice(0, text.length - tail.length);
  for (const delimiter of delimiters) {
    const index = before.split(delimiter).length - 1;
    const result = writePart(text, PROBE, delimiter, { index }, 'nowhere');
    const wanted = left + PROBE + tail;
    if (isFirst ? result === wanted : result.endsWith(wanted)) return { delimiter, index, result };
  }
  return undefined;
}

/**
 * One step for each var, which swaps its segment and leaves the text around it. They run from right to
 * left, so a value that holds the delimiter cannot shift the index of a later step.
 */
export function swapSegments(
  current: string,
  literals: readonly string[],
  longest = LONGEST_DELIMITER,
): PartWrite[] | undefined {
  if (literals.length === 2 && literals.join('') === '') return [{ value: 0 }];
  if (literals.length < 2 || current.includes(PROBE)) return undefined;
  const steps: PartWrite[] = [];
  let [text, tail] = [current, ''];
  for (let value = literals.length - 2; value >= 0; value--) {
    const [left = '', right = ''] = literals.slice(value);
    tail = right + tail;
    const cut = cutOut(text, left, tail, delimitersBetween(left, right, longest), value === 0);
    if (!cut) return undefined;
    steps.push({ value, delimiter: cut.delimiter, index: cut.index });
    [text, tail] = [cut.result, PROBE + tail];
  }
  return steps;
}

/** Starts the field afresh and appends piece by piece. It works for any values, but repeats the fixed text. */
export function rebuild(literals: readonly string[]): PartWrite[] {
  const [head = '', ...rest] = literals;
  if (rest.length === 0) return [{ value: head }];
  const [lead, [joint, ...trail]] = [Array.from(head), rest.at(-1) ?? ''];
  const steps: PartWrite[] = [];
  if (head === '') steps.push({ value: 0 });
  else steps.push({ value: lead.slice(0, -1).join('') }, { value: 0, delimiter: lead.at(-1), index: APPEND });
  for (const [index, delimiter] of rest.slice(0, -1).entries())
    steps.push({ value: index + 1, delimiter, index: APPEND });
  if (joint !== undefined) steps.push({ value: trail.join(''), delimiter: joint, index: APPEND });
  return steps;
}
