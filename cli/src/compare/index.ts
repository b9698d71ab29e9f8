import { printOutput, printProblems, writeAll } from '@krm-fleet/host-node';
import { isError } from '@krm-fleet/kubernetes';
import { EXIT } from '@krm-fleet/runtime';
import type { Command, Subcommand } from '../command.ts';
import { Progress } from '../progress.ts';
import { colorsFor } from '../terminal.ts';
import { compare } from './comparison.ts';
import { FORMATTERS, problemsIn, summaryLine } from './formats.ts';
import { configure, optionsOf } from './options.ts';

export default { configure, run } satisfies Subcommand;

async function run(command: Command): Promise<number> {
  const options = optionsOf(command);
  const progress = new Progress();
  const comparison = await compare(options, progress).finally(() => progress.clear());
  const problems = problemsIn(comparison);
  printOutput(FORMATTERS[options.output](comparison, colorsFor(1)));
  printProblems(problems);
  const differs = comparison.builds.length > 0 || problems.some(({ severity }) => severity !== 'info');
  if (differs) writeAll(2, `${summaryLine(comparison)}\n`);
  return problems.some(isError) || (options.exitCode && differs) ? EXIT.failed : EXIT.ok;
}
