import { formatFile, printable } from '@krm-fleet/kubernetes';

import { describeProblem, type Report } from './report.ts';

const COMMANDS = { error: 'error', warning: 'warning', info: 'notice' };

/** Workflow commands, which GitHub Actions shows beside the lines of a pull request. */
export function formatGithub({ command, problems }: Report): string {
  const lines = problems.map((problem) => {
    const { file, line, column: col, severity } = problem;
    const properties = Object.entries({
      file,
      line,
      col,
      title: `krm-fleet ${command}`,
    })
      .filter(([, value]) => value !== undefined)
      .map(
        ([name, value]) => `${name}=${printable(String(value).replace(/[%\r\n:,]/g, encodeURIComponent))}`,
      );
    // The job's log shows the message alone, so it repeats the place. A line break would start a line there.
    const message = [formatFile(problem), describeProblem(problem)].filter(Boolean).join(': ');
    return `::${COMMANDS[severity]} ${properties.join(',')}::${printable(message).replaceAll('%', '%25')}\n`;
  });
  return lines.join('');
}
