import { printable } from '@krm-fleet/kubernetes';
import { HIDDEN } from '@krm-fleet/runtime';
import { portablePath } from '../files/portable-path.ts';
import type { FileChange } from '../files/write.ts';
import { PLAIN, type Colors } from '../terminal.ts';
import { alignLines, type Mark } from './align.ts';
import { maskSecrets } from './mask.ts';

const CONTEXT = 3;
const NO_FILE = '/dev/null';
/** GitHub Actions obeys such a line after spaces, but not after a sign, so it is shown as taken out and put back. */
const WORKFLOW_COMMAND = /^\s*::[\w-].*::/;

export interface DiffOptions {
  /** Texts that were copied out of Secrets. */
  concealed?: ReadonlySet<string>;
  colors?: Colors;
}

/** `lines` are compared, and `shown` are printed in their place. */
export interface Side {
  lines: string[];
  shown: string[];
}

interface Hunk {
  /** Among the marks. */
  start: number;
  end: number;
  /** How many lines of each side come before it. */
  old: number;
  now: number;
}

/** A diff that `git apply` takes, unless it had Secret data to hide or text to spell out. Empty if nothing differs. */
export function unifiedDiff(
  { name, before, after, encoding = 'utf-8', bom }: Omit<FileChange, 'path'>,
  { concealed, colors = PLAIN }: DiffOptions = {},
): string {
  if (before === after) return '';
  const marker = bom && encoding === 'utf-8' ? '\uFEFF' : '';
  const linesOf = (text = ''): string[] => (text === '' ? [] : (marker + text).split(/(?<=\n)/));
  const hidden = new Set(concealed);
  const sideOf = (text = ''): Side => {
    const masked = maskSecrets(text, hidden);
    const lines = linesOf(text);
    return { lines, shown: masked === text ? lines : linesOf(masked) };
  };
  const [left, right] = [sideOf(before), sideOf(after)];
  const header = [
    colors.bold(`--- ${before === undefined ? NO_FILE : headerName('a', name)}`),
    colors.bold(`+++ ${after === undefined ? NO_FILE : headerName('b', name)}`),
  ];
  return `${[...header, ...hunkLines(left, right, colors)].join('\n')}\n`;
}

/** The lines that follow a diff's header, without their line breaks. */
export function hunkLines(left: Side, right: Side, colors: Colors = PLAIN): string[] {
  const paint = { ' ': String, '-': colors.red, '+': colors.green };
  const output: string[] = [];
  const add = (mark: Mark, line: string): void => {
    const content = line.replace(/\r?\n$/, '');
    output.push(paint[mark](mark + printable(content) + line.slice(content.length, -1)));
    if (content === line) output.push('\\ No newline at end of file');
  };
  const marks = alignLines(left.lines, right.lines);
  for (const hunk of hunksOf(marks)) {
    const rows = marks.slice(hunk.start, hunk.end);
    let { old, now } = hunk;
    output.push(colors.cyan(`@@ -${span(old, rows, '+')} +${span(now, rows, '-')} @@`));
    for (const mark of rows) {
      const [was = '', is = ''] = [
        mark === '+' ? '' : left.shown[old++],
        mark === '-' ? '' : right.shown[now++],
      ];
      // A line that stays is hidden if either side hides it.
      const line = mark === '-' || (mark === ' ' && was !== is && was.includes(HIDDEN)) ? was : is;
      if (mark !== ' ' || !WORKFLOW_COMMAND.test(line)) add(mark, line);
      else for (const sign of ['-', '+'] as const) add(sign, line);
    }
  }
  return output;
}

function hunksOf(marks: readonly Mark[]): Hunk[] {
  const hunks: Hunk[] = [];
  let [old, now] = [0, 0];
  marks.forEach((mark, index) => {
    const last = hunks.at(-1);
    const lead = Math.min(index, CONTEXT);
    const end = index + CONTEXT + 1;
    if (mark !== ' ') {
      if (last && index - CONTEXT <= last.end) last.end = end;
      else hunks.push({ start: index - lead, end, old: old - lead, now: now - lead });
    }
    if (mark !== '+') old++;
    if (mark !== '-') now++;
  });
  return hunks;
}

function span(linesBefore: number, rows: readonly Mark[], absent: Mark): string {
  const count = rows.filter((mark) => mark !== absent).length;
  return `${linesBefore + (count > 0 ? 1 : 0)},${count}`;
}

/** Written as git spells it: quoted if need be, and ended by a tab if it has a space. */
function headerName(side: string, name: string): string {
  const path = `${side}/${portablePath(name).replace(/^\//, '')}`;
  const quoted = printable(path.replace(/["\\]/g, '\\$&'), inOctal).replaceAll('\t', '\\t');
  if (quoted !== path) return `"${quoted}"`;
  return path.includes(' ') ? `${path}\t` : path;
}

function inOctal(character: string): string {
  return Array.from(Buffer.from(character), (byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');
}
