import type * as V8 from 'node:v8';

/**
 * V8's flags, by how many bytes have been read. Below the first, loading node:v8 would cost more than it saves.
 * With inlining, or for code that runs only briefly, optimizing takes more CPU time than it gives back.
 * A build keeps most of what it makes, so the young generation grows to its limit at once.
 */
const STAGES: [bytes: number, flags: string][] = [
  [16_000, '--no-turbo-inlining --interrupt-budget=2000000 --semi-space-growth-factor=16'],
  [1_000_000, '--interrupt-budget=400000'],
];
let read = 0;

export function tuneOptimizerFor(bytes: number): void {
  for (const [start, flags] of STAGES)
    if (read < start && read + bytes >= start) (require('node:v8') as typeof V8).setFlagsFromString(flags);
  read += bytes;
}
