import { basename, dirname } from 'node:path';
import type { BuildOptions } from '@krm-fleet/kustomize';
import type { Mapping } from '@krm-fleet/yaml';
import { addDeploymentFlags, buildOptionsOf } from '../build/options.ts';
import { UsageError, refuseEmpty, type Command } from '../command.ts';
import { formatOption, type Format } from '../report/index.ts';
import { readArguments } from './pairs.ts';

export interface Options {
  /** A file, a folder of apps, or the name of a function. */
  config: string;
  /** The config that the arguments make for that function. */
  given: Mapping | undefined;
  paths: string[];
  write?: boolean;
  diff?: boolean;
  check?: boolean;
  explain?: boolean;
  output: Format;
  /** The question is what becomes of the files, rather than what to send to a cluster. */
  inPlace: boolean;
  /** For the builds that show what a write does to kustomizations. */
  build: BuildOptions;
}

export function configure(command: Command): void {
  command
    .usage('[options] <CONFIG|FUNCTION> [PATH...] [-- KEY=VALUE...]')
    .argument(
      '<CONFIG>',
      "a file with any function's config, or several, run in order; a folder of apps; or a function's name",
    )
    .argument('[PATH...]', 'files, folders, or - for standard input')
    .option('-w, --write', 'rewrite the files that change')
    .option('--diff', 'print a unified diff')
    .option('--check', 'exit with 1 if any file would change')
    .option('--explain', 'list each change, with the step and rule behind it')
    .addOption(formatOption())
    .addHelpText('after', '\nWith none of the first four options, the resources are printed.');
  command.optionsGroup('For outside functions, and for the kustomizations that use the files:');
  addDeploymentFlags(command);
}

export function optionsOf(command: Command): Options {
  const flags = command.opts<Omit<Options, 'config' | 'given' | 'paths' | 'inPlace' | 'build'>>();
  const { config, given, paths } = readArguments(command);
  refuseEmpty(command.args);
  if (flags.write && flags.check)
    throw new UsageError('--check never writes, so it cannot go with --write; give one of them');
  if (config === '-' && paths.includes('-'))
    throw new UsageError('standard input cannot be both the config and the resources');
  if (basename(config) === 'Kptfile' && paths.length === 0) paths.push(dirname(config));
  const inPlace = Boolean(flags.write ?? flags.diff ?? flags.check ?? flags.explain);
  return { ...flags, config, given, paths, inPlace, build: buildOptionsOf(command) };
}
