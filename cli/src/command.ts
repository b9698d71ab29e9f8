import type { Command } from 'commander';

export { Option, type Command } from 'commander';

/** The default export of a subcommand's module, which commands.ts lists and loads only when it is asked for. */
export interface Subcommand {
  /** Declares the arguments and options. */
  configure(command: Command): void;
  /** Gives the exit code. Read `command.args` and `command.opts<T>()`. May throw InputError or UsageError. */
  run(command: Command): number | Promise<number>;
}

/** A mistake on the command line, which ends the run with exit code 2. */
export class UsageError extends Error {}

export function refuseEmpty(args: readonly (string | undefined)[]): void {
  if (args.includes('')) throw new UsageError('an argument is empty; is a shell variable unset?');
}
