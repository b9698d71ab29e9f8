import { printOutput, writeAll } from '@krm-fleet/host-node';
import { InputError, type Problem } from '@krm-fleet/kubernetes';
import { EXIT } from '@krm-fleet/runtime';
import { Validator } from '@krm-fleet/validate';
import type { Command, Subcommand } from '../command.ts';
import { Progress } from '../progress.ts';
import { formatReport, type Format } from '../report/index.ts';
import { colorsFor } from '../terminal.ts';
import { checkAll, summarize } from './check.ts';
import { gatherDefinitions } from './definitions.ts';
import { findingsOf } from './findings.ts';
import { Inputs } from './inputs.ts';
import { configure, optionsOf, pathsOf } from './options.ts';
import { formatStructured } from './structured.ts';
import { formatLines } from './text.ts';

const validate: Subcommand = { configure, run };
export default validate;

async function run(command: Command): Promise<number> {
  const options = optionsOf(command);
  const paths = pathsOf(command.args);
  const progress = new Progress();
  const inputs = new Inputs(progress);
  try {
    const { extensions, resources, files } = inputs.read(paths);
    const definitions = await gatherDefinitions(extensions, options, progress);
    const validator = new Validator([...definitions, ...resources.map(([resource]) => resource)]);
    const results = checkAll(resources, validator, progress);
    progress.clear();

    const { output, errorOnMissingSchemas } = options;
    const summary = summarize(results);
    if (output === 'text') printOutput(formatLines(results, summary, inputs, options));
    else if (output === 'json' || output === 'yaml')
      printOutput(formatStructured(output, results, summary, inputs));
    else {
      const problems = findingsOf(results, inputs, errorOnMissingSchemas ? 'error' : 'warning');
      printOutput(formatReport(output, { command: 'validate', problems, files, texts: inputs.texts }));
    }

    // A pipe from a command that failed is empty, and would pass without a word.
    if (summary.total === 0) writeAll(2, 'warning: found no resources to validate\n');
    if (summary.invalid === 0 && !(errorOnMissingSchemas && summary.missingSchemas > 0)) return EXIT.ok;
    writeAll(
      2,
      `error: could not validate all resources${summary.invalid > 0 ? '' : ', schema(s) missing'}\n`,
    );
    return EXIT.failed;
  } catch (error) {
    progress.clear();
    reportFailure(problemsOf(error, inputs), options.output, inputs);
    return EXIT.failed;
  }
}

function problemsOf(error: unknown, inputs: Inputs): Problem[] {
  if (!(error instanceof InputError)) throw error;
  if (error.problems.length > 0) return error.problems;
  return [
    {
      severity: 'error',
      code: 'invalid-resource',
      message: error.message,
      ...inputs.locate(error.where, error.path),
    },
  ];
}

/** A CI system needs its report even when nothing could be checked. Crossplane's formats have no place for that. */
function reportFailure(problems: Problem[], output: Format | 'yaml', { texts }: Inputs): void {
  const report = { command: 'validate', problems, texts };
  writeAll(2, formatReport('text', report, colorsFor(2)));
  if (output !== 'text' && output !== 'json' && output !== 'yaml') printOutput(formatReport(output, report));
}
