import type { Problem } from '@krm-fleet/kubernetes';
import { HIDDEN, type Change } from '@krm-fleet/runtime';
import { Option } from '../command.ts';
import { SHORTEST_CONCEALED } from '../diff/mask.ts';
import { PLAIN, type Colors } from '../terminal.ts';
import { formatGithub } from './github.ts';
import { formatJson } from './json.ts';
import { formatJunit } from './junit.ts';
import type { Report } from './report.ts';
import { formatSarif } from './sarif.ts';
import { formatText } from './text.ts';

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
  const secrets = [...(report.concealed ?? [])].filter((text) => text.length >= SHORTEST_CONCEALED);
  const problems = secrets.length > 0 ? withoutSecrets(report.problems, secrets) : report.problems;
  return FORMATTERS[format]({ ...report, problems }, colors);
}

function withoutSecrets(
  problems: readonly (Problem & Pick<Partial<Change>, 'rule'>)[],
  secrets: string[],
): Problem[] {
  // Messages quote values as JSON.
  const spellings = new Set(secrets.flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)]));
  const longestFirst = [...spellings].sort((a, b) => b.length - a.length);
  const hide = (text: string): string =>
    longestFirst.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text);
  return problems.map((problem) => {
    const { message, rule, resource } = problem;
    return {
      ...problem,
      message: hide(message),
      rule: rule && hide(rule),
      resource: resource && {
        ...resource,
        name: hide(resource.name),
        namespace: resource.namespace && hide(resource.namespace),
      },
    };
  });
}
