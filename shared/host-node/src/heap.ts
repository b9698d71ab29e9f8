import type * as Os from 'node:os';
import type * as V8 from 'node:v8';
import type * as Threads from 'node:worker_threads';
import { Restart, SHARE_OF_MEMORY, outOfMemory } from '@krm-fleet/runtime';
import { relaySignals, shareSignalMutex } from './signals.ts';

// Node's heap is at most 4 GB, cannot grow once it runs, and aborts the process when it is full. A worker
// thread's can be as large as the machine allows, and its end can be caught. So a large run starts again in one.

/** Not even the densest input takes more of the heap than this many times its size. */
const WORST_GROWTH = 1000;
/** Any heap holds this, so most runs load none of the modules here. */
const TRIFLING_BYTES = 2 ** 16;
/** Counts towards the heap's limit, but keeps nothing for long. */
const YOUNG_GENERATION_BYTES = 48 * 2 ** 20;
const WORKER_VARIABLE = 'KRM_FLEET_WORKER';

interface Handover {
  pipes: Map<string, Uint8Array>;
  mutex: Int32Array;
}

/** What pipes have given, since they cannot be read a second time. */
export const pipes = new Map<string, Uint8Array>();
let mayRestart = false;

export function heapBytes(): number {
  return (require('node:v8') as typeof V8).getHeapStatistics().heap_size_limit - YOUNG_GENERATION_BYTES;
}

export function reserve(bytes: number): void {
  if (mayRestart && bytes > TRIFLING_BYTES && bytes * WORST_GROWTH > heapBytes()) throw new Restart();
}

/** Gives the exit code of `work`, which must be the whole of the program. */
export async function withEnoughHeap(work: () => Promise<number>): Promise<number> {
  const threads = process.env[WORKER_VARIABLE]
    ? (require('node:worker_threads') as typeof Threads)
    : undefined;
  const handover = threads?.workerData as Handover | null | undefined;
  if (handover) {
    shareSignalMutex(handover.mutex);
    for (const [path, bytes] of handover.pipes) pipes.set(path, bytes);
  } else mayRestart = true;
  try {
    return await work();
  } catch (error) {
    if (error instanceof Restart) return runInWorker();
    throw error;
  }
}

function runInWorker(): Promise<number> {
  const { Worker } = require('node:worker_threads') as typeof Threads;
  const memory = Math.min(
    (require('node:os') as typeof Os).totalmem(),
    process.constrainedMemory() || Infinity,
  );
  const [, program = '', ...argv] = process.argv;
  const mutex = new Int32Array(new SharedArrayBuffer(4));
  relaySignals(mutex);
  const worker = new Worker(program, {
    argv,
    env: { ...process.env, [WORKER_VARIABLE]: '1' },
    workerData: { pipes, mutex } satisfies Handover,
    // The user's own --max-old-space-size wins over this.
    resourceLimits: { maxOldGenerationSizeMb: (memory * SHARE_OF_MEMORY) / 2 ** 20 },
    // It writes to the descriptors itself.
    stdout: true,
    stderr: true,
  });
  pipes.clear();
  return new Promise((resolve, reject) => {
    worker.on('exit', resolve).on('error', (error: NodeJS.ErrnoException) => {
      reject(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? outOfMemory() : error);
    });
  });
}
