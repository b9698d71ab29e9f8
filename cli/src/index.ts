import { Command, CommanderError } from 'commander';
import type * as Pipeline from '@krm-fleet/pipeline';
import { printOutput, printProblems, runProcess, writeAll } from '@krm-fleet/host-node';
import { EXIT } from '@krm-fleet/runtime';
import { UsageError } from './command.ts';
import { COMMANDS } from './commands.ts';
import { VERSION } from './version.ts';

export function main(args = process.argv.slice(2)): void {
  runProcess(() => dispatch(args));
}

async function dispatch(args: string[]): Promise<number> {
  let exitCode: number = EXIT.ok;
  const program = new Command('krm-fleet')
    .description('Checks, explains and rewrites Kubernetes manifests.')
    .version(VERSION)
    .helpCommand(false)
    .enablePositionalOptions()
    .configureOutput({ writeOut: printOutput, writeErr: (text) => writeAll(2, text) })
    .exitOverride();
  const wanted = args.find((arg) => !arg.startsWith('-'));
  for (const { name, summary, load } of COMMANDS) {
    const command = program.command(name).description(summary);
    if (name !== wanted) continue;
    const subcommand = load().default;
    subcommand.configure(command);
    command.showHelpAfterError(`see krm-fleet ${name} --help`).action(async () => {
      exitCode = await subcommand.run(command);
    });
  }

  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.usage;
    if (!(error instanceof UsageError)) throw error;
    printProblems([{ severity: 'error', code: 'usage', message: error.message }]);
    return EXIT.usage;
  }
}

/** The build compiles the validators of the configs that it finds declared after it calls this. */
export function loadAll(): void {
  for (const { load } of COMMANDS) load();
  (require('@krm-fleet/pipeline') as typeof Pipeline).allFunctions();
}
