import type { Problem } from '@krm-fleet/kubernetes';
import { printOutput, writeAll } from '@krm-fleet/host-node';
import { EXIT, renderStream } from '@krm-fleet/runtime';
import type { Command, Subcommand } from '../command.ts';
import { unifiedDiff } from '../diff/unified.ts';
import { writeFiles } from '../files/write.ts';
import { Progress } from '../progress.ts';
import { formatReport, type Format } from '../report/index.ts';
import { colorsFor, plural } from '../terminal.ts';
import { Execution, isOnDisk } from './execute.ts';
import { explanations, outOfDate, withoutExplanations, written } from './findings.ts';
import { placeGenerated, type GeneratedFile } from './generated.ts';
import { configure, optionsOf, type Options } from './options.ts';
import { recordOwnerFolder } from './orphans.ts';
import { isEarlierOutput, planChanges, type PlannedChange } from './plan.ts';
import type * as Upkeep from './upkeep/index.ts';

export default { configure, run } satisfies Subcommand;

interface Result {
  execution: Execution;
  generated: GeneratedFile[];
  changes: PlannedChange[];
  /** Explains the changes to kustomizations. */
  notes: Problem[];
}

async function run(command: Command): Promise<number> {
  const options = optionsOf(command);
  const progress = new Progress();
  let result: Result;
  try {
    result = await compute(options, progress);
    const { session } = result.execution;
    // Before any printing, which a closed pipe would cut short.
    if (options.write && !session.failed)
      await writeFiles(result.changes, progress).catch((error: unknown) => session.reporter.addThrown(error));
  } finally {
    progress.clear();
  }
  print(options, result);
  return result.execution.session.failed || (options.check && result.changes.length > 0)
    ? EXIT.failed
    : EXIT.ok;
}

async function compute(options: Options, progress: Progress, morePaths: string[] = []): Promise<Result> {
  const execution = new Execution(options, progress);
  await execution.run(morePaths);
  const { session, files } = execution;
  if (session.failed || !options.inPlace) return { execution, generated: [], changes: [], notes: [] };

  const generated = placeGenerated(session, (resource) => execution.folderFor(resource));
  const read = new Set(files.map(({ path }) => path));
  const earlier = generated.filter(
    (file) => !read.has(file.path) && session.reporter.attempt(() => isEarlierOutput(file)),
  );
  // Only a run tells where a generator keeps its output, and it needs that as input to update it.
  if (
    earlier.length > 0 &&
    morePaths.length === 0 &&
    files.every(isOnDisk) &&
    (options.given || execution.configFolder !== undefined)
  )
    return compute(
      options,
      progress,
      earlier.map(({ name }) => name),
    );

  recordOwnerFolder(generated, (resource) => execution.ownerFolderOf(resource));
  const changes = planChanges(session, files, generated);
  if (session.failed) return { execution, generated, changes, notes: [] };
  const { keepKustomizationsTrue } = require('./upkeep/index.ts') as typeof Upkeep;
  return { execution, generated, ...(await keepKustomizationsTrue(execution, changes, options, progress)) };
}

/** Standard output holds what was asked for, and standard error the problems of the run. */
function print(options: Options, { execution, generated, changes, notes }: Result): void {
  const { session, texts } = execution;
  const { output, explain, diff, check, write } = options;
  const concealed = session.secrets;
  const files = execution.files.map(({ name }) => name);
  const report = (format: Format, problems: readonly Problem[], fd: 1 | 2): string =>
    formatReport(format, { command: 'run', problems, files, texts, concealed }, colorsFor(fd));

  const problems = explain ? withoutExplanations(session) : session.problems;
  writeAll(2, report('text', problems, 2));
  if (session.failed) return printOutput(output === 'text' ? '' : report(output, problems, 1));
  if (!options.inPlace && output === 'text') return printOutput(renderStream(session));

  const explained = explain ? [...explanations(session, generated), ...notes] : [];
  const outcomes = check ? outOfDate(changes) : write ? written(changes) : [];
  if (output !== 'text') printOutput(report(output, [...problems, ...outcomes, ...explained], 1));
  else printOutput(report(output, diff ? explained : [...explained, ...outcomes], 1));

  // A program that reads the report could not read it with a diff mixed in.
  const fd = output === 'text' ? 1 : 2;
  for (const change of diff ? changes : []) {
    const text = unifiedDiff(change, { concealed, colors: colorsFor(fd) });
    if (fd === 1) printOutput(text);
    else writeAll(fd, text);
  }
  if (check && changes.length > 0)
    writeAll(
      2,
      `${plural(changes.length, 'file')} would change; run with --write instead of --check to update\n`,
    );
}
