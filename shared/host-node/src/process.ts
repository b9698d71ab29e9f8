import type { Problem } from '@krm-fleet/kubernetes';
import * as runtime from '@krm-fleet/runtime';
import { withEnoughHeap } from './heap.ts';
import { nodeHost } from './host.ts';
import { writeAll } from './io.ts';

/** The whole of a function's executable. */
export function main(fn: runtime.KrmFunction, notices: string): void {
  const args = process.argv.slice(2);
  let hasEnded = false;
  const fail = (error: unknown): void => {
    hasEnded = true;
    runtime.printFailure(error, writeAll);
    process.exitCode = runtime.EXIT.failed;
  };
  process.on('uncaughtException', (error) => {
    fail(error);
    process.exit();
  });
  // It has called `process.exit`, or waits for what can never come. Empty output must not pass for a result.
  process.on('exit', () => hasEnded || fail(new Error('the function never finished')));
  runProcess(
    () => runtime.runExecutable(fn, nodeHost, { args, write: writeAll, notices: () => notices }),
    () => (hasEnded = true),
  );
}

/** Sets the exit code from `work`, and turns whatever it throws into plain words. */
export function runProcess(work: () => Promise<number>, onEnd?: () => void): void {
  // Holds if `work` never settles, so that a run that printed nothing cannot pass.
  process.exitCode = runtime.EXIT.failed;
  void withEnoughHeap(work)
    .then(
      (code) => (process.exitCode = code),
      (error: unknown) => runtime.printFailure(error, writeAll),
    )
    .then(onEnd)
    // All is written by now, and Node would go on to take its heap apart.
    .then(() => process.exit());
}

/** Throws InputError if the text cannot be written whole, or EPIPE if its reader has left. */
export function printOutput(text: string): void {
  runtime.printOutput(text, writeAll);
}

export function printProblems(problems: readonly Problem[]): void {
  runtime.printProblems(problems, writeAll);
}
