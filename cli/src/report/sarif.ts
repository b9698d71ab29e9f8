import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { printable, type Problem } from '@krm-fleet/kubernetes';

import { VERSION } from '../version.ts';
import { describeProblem, type Report } from './report.ts';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' };

/** SARIF 2.1.0, which code-scanning services take. */
export function formatSarif({ problems, files = [] }: Report): string {
  const results = problems.map((problem) => ({
    ruleId: problem.code,
    level: LEVELS[problem.severity],
    message: { text: plainText(describeProblem(problem)) },
    locations: locationsOf(problem, files[0] ?? '.'),
  }));
  const rules = [...new Set(results.map(({ ruleId }) => ruleId))].map((id) => ({ id }));
  const log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'krm-fleet', version: VERSION, rules } },
        columnKind: 'utf16CodeUnits',
        results,
      },
    ],
  };
  return `${JSON.stringify(log, null, 2)}\n`;
}

/** In SARIF's plain text, `[text](target)` is a link and `{0}` a placeholder. */
function plainText(message: string): string {
  const text = printable(message).replace(/[{}]/g, '$&$&');
  return text.includes('](') ? text.replace(/[[\]\\]/g, '\\$&') : text;
}

/** GitHub rejects a whole upload if one result has no location, so one about the run as a whole gets `fallback`. */
function locationsOf({ file, line = 1, column }: Problem, fallback: string): object[] {
  const region = { startLine: line, startColumn: column };
  return [{ physicalLocation: { artifactLocation: { uri: uriOf(file ?? fallback) }, region } }];
}

function uriOf(path: string): string {
  if (isAbsolute(path)) return pathToFileURL(path).href;
  // The round trip replaces lone surrogates, which cannot be encoded.
  return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
}
