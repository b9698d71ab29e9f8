import { normalize } from 'node:path';
import type { BuildOptions } from '@krm-fleet/kustomize';
import { addDeploymentFlags, buildOptionsOf } from '../build/options.ts';
import { Option, UsageError, refuseEmpty, type Command } from '../command.ts';
import { FORMATTERS } from './formats.ts';

export interface Options {
  revision: string;
  paths: string[];
  output: keyof typeof FORMATTERS;
  exitCode?: boolean | undefined;
  build: BuildOptions;
}

export function configure(command: Command): void {
  command
    .argument('<REVISION>', 'the git commit, branch or tag to compare the working tree with')
    .argument('[PATH...]', 'where to look for builds and plain files; by default the current folder')
    .option('--exit-code', 'exit with 1 if anything differs')
    .addOption(
      new Option('-o, --output <format>', 'format of the result')
        .choices(Object.keys(FORMATTERS))
        .default('text'),
    );
  addDeploymentFlags(command);
}

export function optionsOf(command: Command): Options {
  const { output, exitCode } = command.opts<Options>();
  const [revision = '', ...paths] = command.args;
  refuseEmpty(command.args);
  if (paths.includes('-')) throw new UsageError('standard input has no revision; name files or folders');
  if (/^[^:{]*\.\./.test(revision))
    throw new UsageError('give one revision, since the other side is the working tree; see git merge-base');
  const build = buildOptionsOf(command);
  return { revision, paths: paths.length > 0 ? paths.map(normalize) : ['.'], output, exitCode, build };
}
