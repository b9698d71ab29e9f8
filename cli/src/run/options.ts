import { UsageError, type Command } from '../command.ts';
import { formatOption, type Format } from '../report/index.ts';

export interface Options {
  config: string;
  paths: string[];
  write?: boolean;
  diff?: boolean;
  check?: boolean;
  explain?: boolean;
  output: Format;
  /** The question is what becomes of the files, rather than what to send to a cluster. */
  inPlace: boolean;
}

export function configure(command: Command): void {
  command
    .argument('<CONFIG>', "a file with any function's config, or several, run in order")
    .argument('[PATH...]', 'files, folders, or - for standard input')
    .option('-w, --write', 'rewrite the files that change')
    .option('--diff', 'print a unified diff')
    .option('--check', 'exit with 1 if any file would change')
    .option('--explain', 'list each change, with the step and rule behind it')
    .addOption(formatOption())
    .addHelpText('after', '\nWith none of these options, the resources are printed.');
}

export function optionsOf(command: Command): Options {
  const flags = command.opts<Omit<Options, 'config' | 'paths' | 'inPlace'>>();
  const [config = '', ...paths] = command.args;
  if (command.args.includes('')) throw new UsageError('an argument is empty; is a shell variable unset?');
  if (flags.write && flags.check)
    throw new UsageError('--check never writes, so it cannot go with --write; give one of them');
  if (config === '-' && paths.includes('-'))
    throw new UsageError('standard input cannot be both the config and the resources');
  const inPlace = Boolean(flags.write ?? flags.diff ?? flags.check ?? flags.explain);
  return { ...flags, config, paths, inPlace };
}
