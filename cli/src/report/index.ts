import { Option } from '../command.ts';
import { repositoryPath } from '../files/repository.ts';
import { PLAIN, type Colors } from '../terminal.ts';
import { formatGithub } from './github.ts';
import { formatJson } from './json.ts';
import { formatJunit } from './junit.ts';
import type { Report } from './report.ts';
import { formatSarif } from './sarif.ts';
import { formatText } from './text.ts';
import { withoutSecrets } from './without-secrets.ts';

export type { Report } from './report.ts';
export { Excerpts } from './text.ts';

const FORMATTERS = {
  text: formatText,
  json: formatJson,
  sarif: formatSarif,
  junit: formatJunit,
  github: formatGithub,
};

export type Format = keyof typeof FORMATTERS;
export const FORMATS = Object.keys(FORMATTERS) as Format[];

/** `-o, --output`, with any formats that the command adds. */
export function formatOption(...others: string[]): Option {
  return new Option('-o, --output <format>', 'format of the report')
    .choices([...FORMATS, ...others])
    .default('text');
}

/** Only `text` has colours: pass `colorsFor(fd)`. */
export function formatReport(format: Format, report: Report, colors: Colors = PLAIN): string {
  const secrets = [...(report.concealed ?? [])];
  const problems = secrets.length > 0 ? withoutSecrets(report.problems, secrets) : report.problems;
  if (format === 'text' || format === 'json') return FORMATTERS[format]({ ...report, problems }, colors);
  // CI systems look for a file from the root of the repository, wherever the step ran.
  const placed = problems.map((problem) => ({
    ...problem,
    file: problem.file && repositoryPath(problem.file),
  }));
  return FORMATTERS[format]({ ...report, problems: placed, files: (report.files ?? []).map(repositoryPath) });
}
