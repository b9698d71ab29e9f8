import { dirname } from 'node:path';
import { nodeHost, printOutput, printProblems } from '@krm-fleet/host-node';
import { InputError, hasKustomizationName, type Problem } from '@krm-fleet/kubernetes';
import { Builder, printBuild } from '@krm-fleet/kustomize';
import { engines } from '@krm-fleet/pipeline';
import { EXIT } from '@krm-fleet/runtime';
import type { Command, Subcommand } from '../command.ts';
import { findFiles } from '../files/find.ts';
import { Progress } from '../progress.ts';
import { withoutSecrets } from '../report/without-secrets.ts';
import { explainBuild } from './explain.ts';
import { configure, optionsOf, type Options } from './options.ts';
import { saveTo, saveUnder } from './save.ts';

/** About half a second of work. */
const LONG_BUILD_BYTES = 500_000;

export default { configure, run } satisfies Subcommand;

async function run(command: Command): Promise<number> {
  const options = optionsOf(command);
  const builder = new Builder(nodeHost, engines, options);
  if (options.outputDir !== undefined) return buildMany(builder, options, options.outputDir);

  const folder = options.folders[0] ?? '.';
  const progress = new Progress();
  builder.plan([folder]);
  if ((builder.topOf(folder)?.bytes ?? 0) > LONG_BUILD_BYTES) progress.announce('building');
  const build = await builder.build(folder).finally(() => progress.clear());
  printProblems(withoutSecrets(build.problems, [...build.secrets]));
  if (build.failed) return EXIT.failed;
  if (options.output === undefined)
    printOutput(options.explain ? explainBuild(build) : printBuild(build.items));
  else saveTo(options.output, build);
  return EXIT.ok;
}

async function buildMany(
  builder: Builder,
  { folders: named, recursive }: Options,
  outputDir: string,
): Promise<number> {
  const folders = recursive ? kustomizationsUnder(named) : named;
  if (folders.length === 0)
    throw InputError.at({}, 'usage', `found no kustomization under ${named.join(', ')}`);
  const progress = new Progress();
  for (const [index, folder] of folders.entries()) {
    progress.update('reading', index, folders.length);
    builder.topOf(folder);
  }
  progress.clear();
  builder.plan(folders);
  const failures: string[] = [];
  for (const [index, folder] of folders.entries()) {
    progress.update('building', index, folders.length);
    const build = await builder.build(folder);
    if (build.failed && recursive && !builder.standsAlone(folder)) continue;
    const problems: Problem[] = [...withoutSecrets(build.problems, [...build.secrets])];
    try {
      saveUnder(outputDir, build);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
    if (problems.length > 0) progress.clear();
    printProblems(problems);
    if (problems.some(({ severity }) => severity === 'error')) failures.push(build.folder);
  }
  progress.clear();
  if (failures.length === 0) return EXIT.ok;
  const message = `${failures.length} of ${folders.length} builds failed: ${failures.join(', ')}`;
  throw InputError.at({}, 'build-failed', message);
}

function kustomizationsUnder(folders: readonly string[]): string[] {
  return [
    ...new Set(
      findFiles(folders)
        .filter(({ name }) => hasKustomizationName(name))
        .map(({ name }) => dirname(name)),
    ),
  ];
}
