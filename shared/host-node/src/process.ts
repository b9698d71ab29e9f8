import { InputError, formatProblem, type Problem } from '@krm-fleet/kubernetes';
import { EXIT, problemsOf, runExecutable, type KrmFunction } from '@krm-fleet/runtime';
import { withEnoughHeap } from './heap.ts';
import { nodeHost } from './host.ts';
import { errorCode, reasonOf, writeAll } from './io.ts';

/** The whole of a function's executable. */
export function main(fn: KrmFunction, args = process.argv.slice(2)): void {
  runProcess(async () => {
    const { output, problems, exitCode } = await runExecutable(fn, args, nodeHost);
    printProblems(problems);
    printOutput(output);
    return exitCode;
  });
}

/** Sets the exit code from `work`, and turns whatever it throws into plain words. */
export function runProcess(work: () => Promise<number>): void {
  // Holds if `work` never settles, so that a run that printed nothing cannot pass.
  process.exitCode = EXIT.failed;
  withEnoughHeap(work).then(
    (code) => (process.exitCode = code),
    (error: unknown) => {
      if (errorCode(error) !== 'EPIPE') printProblems(problemsOf(error));
    },
  );
}

/** Throws InputError if the text cannot be written whole, or EPIPE if its reader has left. */
export function printOutput(text: string): void {
  try {
    writeAll(1, text);
  } catch (error) {
    if (errorCode(error) === 'EPIPE') throw error;
    throw InputError.at({}, 'unwritable', `the output is cut off, so do not use it: ${reasonOf(error)}`);
  }
}

export function printProblems(problems: readonly Problem[]): void {
  try {
    writeAll(2, problems.map((problem) => `${formatProblem(problem)}\n`).join(''));
  } catch {
    // With standard error closed, the exit code is all that can still speak.
  }
}
