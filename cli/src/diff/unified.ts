import { HIDDEN } from '@krm-fleet/runtime';
import { portablePath } from '../files/portable-path.ts';
import type { FileChange } from '../files/write.ts';
import { PLAIN, type Colors } from '../terminal.ts';
import { alignLines, type Mark } from './align.ts';
import { maskSecrets } from './mask.ts';

const CONTEXT = 3;
const NO_FILE = '/dev/null';

export interface DiffOptions {
  /** Texts that were copied out of Secrets. */
  concealed?: ReadonlySet<string>;
  colors?: Colors;
}

interface Row {
  mark: Mark;
  /** How many lines of each side come before this one. */
  old: number;
  now: number;
}

/** A diff that `git apply` takes, unless it had Secret data to hide. Empty if nothing differs. */
export function unifiedDiff(
  { name, before, after, encoding = 'utf-8', bom }: Omit<FileChange, 'path'>,
  { concealed, colors = PLAIN }: DiffOptions = {},
): string {
  if (before === after) return '';
  const marker = bom && encoding === 'utf-8' ? '\uFEFF' : '';
  const linesOf = (text = ''): string[] => (text === '' ? [] : (marker + text).split(/(?<=\n)/));
  const hidden = new Set(concealed);
  const oldLines = linesOf(maskSecrets(before ?? '', hidden));
  const newLines = linesOf(maskSecrets(after ?? '', hidden));
  const paint = { ' ': String, '-': colors.red, '+': colors.green };

  const output = [
    colors.bold(`--- ${before === undefined ? NO_FILE : headerName('a', name)}`),
    colors.bold(`+++ ${after === undefined ? NO_FILE : headerName('b', name)}`),
  ];
  for (const hunk of hunksOf(alignLines(linesOf(before), linesOf(after)))) {
    output.push(colors.cyan(`@@ -${span(hunk, 'old', '+')} +${span(hunk, 'now', '-')} @@`));
    for (const { mark, old, now } of hunk) {
      const [was = '', is = ''] = [oldLines[old], newLines[now]];
      // A line that stays is hidden if either side hides it.
      const line = mark === '-' || (mark === ' ' && was !== is && was.includes(HIDDEN)) ? was : is;
      output.push(paint[mark](mark + line.replace(/\n$/, '')));
      if (!line.endsWith('\n')) output.push('\\ No newline at end of file');
    }
  }
  return `${output.join('\n')}\n`;
}

function hunksOf(marks: readonly Mark[]): Row[][] {
  const rows: Row[] = [];
  const spans: { start: number; end: number }[] = [];
  let [old, now] = [0, 0];
  for (const [index, mark] of marks.entries()) {
    rows.push({ mark, old: mark === '+' ? old : old++, now: mark === '-' ? now : now++ });
    if (mark === ' ') continue;
    const last = spans.at(-1);
    if (last && index - CONTEXT <= last.end) last.end = index + CONTEXT + 1;
    else spans.push({ start: Math.max(index - CONTEXT, 0), end: index + CONTEXT + 1 });
  }
  return spans.map(({ start, end }) => rows.slice(start, end));
}

function span(hunk: readonly Row[], side: 'old' | 'now', absent: Mark): string {
  const count = hunk.filter(({ mark }) => mark !== absent).length;
  return `${(hunk[0]?.[side] ?? 0) + (count > 0 ? 1 : 0)},${count}`;
}

/** Written as git spells it: quoted if need be, and ended by a tab if it has a space. */
function headerName(side: string, name: string): string {
  const path = `${side}/${portablePath(name).replace(/^\//, '')}`;
  if (/["\\\p{Cc}]/u.test(path)) return JSON.stringify(path);
  return path.includes(' ') ? `${path}\t` : path;
}
