import type * as V8 from 'node:v8';

/** Below this a run is over before the optimizer starts, and loading node:v8 would cost more than it saves. */
const WORTHWHILE_BYTES = 16_000;
let read = 0;

/**
 * With inlining, V8 takes longer to optimize our code than a typical run lasts, and the process waits
 * for it at exit. Without, the optimized code arrives in time to be used.
 */
export function tuneOptimizerFor(bytes: number): void {
  if (read < WORTHWHILE_BYTES && read + bytes >= WORTHWHILE_BYTES) {
    (require('node:v8') as typeof V8).setFlagsFromString('--no-turbo-inlining');
  }
  read += bytes;
}
