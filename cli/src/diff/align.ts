import type * as Diff from 'diff';

/** A line that stays, goes or comes. */
export type Mark = ' ' | '-' | '+';

const WINDOWS = [200, 800, 3200];

/**
 * One mark for each line of a diff. Myers' algorithm takes time in the square of the number of edits,
 * and a transformer edits every resource, so it sees a window at a time and only the first half is kept.
 */
export function alignLines(before: readonly string[], after: readonly string[]): Mark[] {
  const marks: Mark[] = [];
  for (let [old, now] = [0, 0]; old < before.length || now < after.length;) {
    if (before[old] === after[now]) {
      marks.push(' ');
      old++;
      now++;
      continue;
    }
    for (const mark of alignNext(before, old, after, now)) {
      marks.push(mark);
      if (mark !== '+') old++;
      if (mark !== '-') now++;
    }
  }
  return marks;
}

function alignNext(before: readonly string[], old: number, after: readonly string[], now: number): Mark[] {
  const { diffArrays } = require('diff') as typeof Diff;
  let marks: Mark[] = [];
  for (const size of WINDOWS) {
    const [left, right] = [before.slice(old, old + size), after.slice(now, now + size)];
    const parts = diffArrays(left, right);
    marks = parts.flatMap((part) =>
      part.value.map((): Mark => (part.added ? '+' : part.removed ? '-' : ' ')),
    );
    if (left.length < size && right.length < size) return marks;
    const common = marks.filter((mark) => mark === ' ').length;
    // With little in common, a long insertion or removal may reach past the window.
    if (common >= Math.min(left.length, right.length) / 3) break;
  }
  const half = Math.ceil(marks.length / 2);
  return marks.slice(0, marks.lastIndexOf(' ', half) + 1 || marks.length);
}
