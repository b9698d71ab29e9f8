import { printableQuoted, type Severity } from '@krm-fleet/kubernetes';
import type { Report } from './report.ts';

export function formatJson({ problems, files = [] }: Report): string {
  const count = (wanted: Severity): number => problems.filter(({ severity }) => severity === wanted).length;
  const summary = { files: files.length, errors: count('error'), warnings: count('warning') };
  return `${printableQuoted(JSON.stringify({ summary, results: problems }, null, 2))}\n`;
}
