import { EXIT, outOfMemory, printFailure, runExecutable } from '@krm-fleet/runtime';
import type { Host, KrmFunction } from '@krm-fleet/runtime';
import { readBytes, readText, write } from './io.ts';
import { log } from './log.ts';
import { heapLimit } from './memory.ts';
import { STANDARD_INPUT, system } from './system.ts';

export { console, structuredClone } from './globals.ts';

const heapBytes = heapLimit();
let workingFolder: string | undefined;

const host: Host = {
  readBytes,
  readText,
  stat(path) {
    const status = system.stat(path);
    return status && { type: status.type === 'device' ? 'other' : status.type, size: status.size };
  },
  realpath: (path) => system.realpath(path),
  workingFolder: () => (workingFolder ??= system.realpath('.') ?? '/'),
  hasPipedInput: () => system.stat(STANDARD_INPUT)?.type !== 'device',
  heapBytes: () => heapBytes,
  log,
};

/** The whole of a function's static executable. */
export function main(fn: KrmFunction, notices: string): void {
  printFailure(outOfMemory(), (_, refusal) => system.limitMemory(heapBytes, refusal));
  runExecutable(fn, host, { args: system.args, write, notices: () => notices + system.notices() }).then(
    (exitCode) => system.exit(exitCode),
    (error: unknown) => {
      printFailure(error, write);
      system.exit(EXIT.failed);
    },
  );
}
