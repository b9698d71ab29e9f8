import { allFunctions } from '@krm-fleet/pipeline';
import { printOutput } from '@krm-fleet/host-node';
import { EXIT, didYouMean, helpFor } from '@krm-fleet/runtime';
import { UsageError, type Command, type Subcommand } from './command.ts';
import { COMMANDS } from './commands.ts';

export default {
  configure(command) {
    command.argument('[FUNCTION]', 'a name from krm-fleet list, or a command');
  },
  run({ args: [name], parent }) {
    if (name === undefined) parent?.outputHelp();
    else describe(name, parent?.commands ?? []);
    return EXIT.ok;
  },
} satisfies Subcommand;

/** `validate` is both a command and a function, and gets both descriptions. */
function describe(name: string, commands: readonly Command[]): void {
  const command = commands.find((candidate) => candidate.name() === name);
  const fn = allFunctions().find((candidate) => candidate.name === name);
  if (!command && !fn) {
    const names = [...allFunctions(), ...COMMANDS].map((known) => known.name);
    throw new UsageError(
      `no function is called "${name}"${didYouMean(name, names) || '; see krm-fleet list'}`,
    );
  }
  // This command is configured already.
  if (command && name !== 'help')
    COMMANDS.find((known) => known.name === name)
      ?.load()
      .default.configure(command);
  command?.outputHelp();
  if (fn) printOutput((command ? '\n' : '') + helpFor(fn));
}
