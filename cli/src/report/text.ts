import { statSync } from 'node:fs';
import { readText } from '@krm-fleet/host-node';
import { formatProblem, printable, type Location } from '@krm-fleet/kubernetes';
import { HIDDEN, STDIN } from '@krm-fleet/runtime';
import { maskSecrets } from '../diff/mask.ts';
import { type Colors } from '../terminal.ts';
import type { Report } from './report.ts';

const MAX_WIDTH = 160;
const SHOWN_BEFORE_COLUMN = 40;

export function formatText(report: Report, colors: Colors): string {
  const excerpts = new Excerpts(report);
  const paint = { error: colors.red, warning: colors.yellow, info: colors.cyan };
  const entries = report.problems.map((problem) => {
    const { severity } = problem;
    const heading = paint[severity](severity) + formatProblem(problem).slice(severity.length);
    const excerpt = severity === 'info' ? undefined : excerpts.at(problem);
    return excerpt === undefined ? `${heading}\n` : `${heading}\n${colors.dim(excerpt)}\n`;
  });
  return entries.join('');
}

/** The offending lines, without Secret data. */
export class Excerpts {
  private readonly linesByFile = new Map<string, string[]>();

  constructor(private readonly report: Pick<Report, 'texts' | 'concealed'>) {}

  /** `   12 |   replicas: many`, or undefined if there is nothing to show. */
  at({ file, line, column = 1 }: Location): string | undefined {
    if (file === undefined || line === undefined) return undefined;
    const text = this.linesOf(file)[line - 1]?.trimEnd();
    if (!text || text.trim() === HIDDEN) return undefined;
    const start = Math.max(0, Math.min(column - SHOWN_BEFORE_COLUMN, text.length - MAX_WIDTH));
    const end = start + MAX_WIDTH;
    const shown = (start > 0 ? '...' : '') + text.slice(start, end) + (end < text.length ? '...' : '');
    return `${String(line).padStart(5)} | ${printable(shown)}`;
  }

  private linesOf(file: string): string[] {
    let lines = this.linesByFile.get(file);
    if (!lines) {
      const text = this.report.texts?.get(file) ?? readAgain(file);
      lines = maskSecrets(text, new Set(this.report.concealed)).split(/\r\n?|\n/);
      this.linesByFile.set(file, lines);
    }
    return lines;
  }
}

function readAgain(file: string): string {
  try {
    // A pipe cannot be read twice.
    return file !== STDIN && statSync(file).isFile() ? readText(file).text : '';
  } catch {
    return '';
  }
}
