import type { KrmFunction } from './define.ts';
import { helpFor } from './help.ts';
import { errorCode, hasPipedInput, readText, reasonOf, writeAll } from './io.ts';
import { Failure, failure, formatProblem, type Problem } from './problem.ts';
import { unexpected } from './reporter.ts';
import { runStandalone } from './standalone.ts';
import { runResourceList } from './wire.ts';

export const EXIT = { ok: 0, failed: 1, usage: 2 } as const;

/** The whole of a function's executable. */
export function main(fn: KrmFunction, args = process.argv.slice(2)): void {
  runProcess(() => dispatch(fn, args));
}

/** Sets the exit code from `work`, and turns whatever it throws into plain words. */
export function runProcess(work: () => Promise<number>): void {
  // Holds if `work` never settles, so that a run that printed nothing cannot pass.
  process.exitCode = EXIT.failed;
  work().then(
    (code) => (process.exitCode = code),
    (error: unknown) => {
      if (errorCode(error) !== 'EPIPE')
        printProblems(error instanceof Failure ? error.problems : [unexpected(error)]);
    },
  );
}

/** Throws Failure if the text cannot be written whole, or EPIPE if its reader has left. */
export function printOutput(text: string): void {
  try {
    writeAll(1, text);
  } catch (error) {
    if (errorCode(error) === 'EPIPE') throw error;
    throw failure(`the output is cut off, so do not use it: ${reasonOf(error)}`);
  }
}

export function printProblems(problems: readonly Problem[]): void {
  try {
    writeAll(2, problems.map((problem) => `${formatProblem(problem)}\n`).join(''));
  } catch {
    // With standard error closed, the exit code is all that can still speak.
  }
}

async function dispatch(fn: KrmFunction, args: string[]): Promise<number> {
  if (args.includes('--help') || args.includes('-h')) {
    printOutput(helpFor(fn));
    return EXIT.ok;
  }
  const [config, ...files] = args;
  const option = args.find((arg) => arg.startsWith('-') && arg !== '-');
  if (option !== undefined || (config === undefined && !hasPipedInput())) {
    const mistake = option === undefined ? 'no input' : `unknown option ${option}`;
    printProblems([{ severity: 'error', message: `${mistake}; see ${fn.name} --help` }]);
    return EXIT.usage;
  }

  const hosted = config === undefined;
  const { output, problems, failed } = await (hosted
    ? runResourceList(fn, readText('-').text)
    : runStandalone(fn, config, files));
  // kustomize shows a function's standard error, but not its results.
  printProblems(hosted ? problems.filter(({ severity }) => severity !== 'info') : problems);
  printOutput(output);
  return failed ? EXIT.failed : EXIT.ok;
}
