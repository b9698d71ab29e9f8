import type * as Os from 'node:os';

const STOP_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'] as const;

/** Set in a worker thread, which gets no signals: the main thread takes this mutex before it ends the process. */
let shared: Int32Array | undefined;

export function shareSignalMutex(mutex: Int32Array): void {
  shared = mutex;
}

/** Does `work` to its end. If a signal came meanwhile, the process then ends by that signal. */
export async function holdingSignals(work: () => void): Promise<void> {
  const release = shared ? take(shared) : relaySignals();
  try {
    work();
  } finally {
    // Listeners run when the event loop next polls, which is sure to be before the second of these.
    for (let turn = 0; turn < 2; turn++) await new Promise(setImmediate);
    release();
  }
}

/** Makes signals wait for the event loop, and for `mutex` if there is one. Returns what undoes that. */
export function relaySignals(mutex?: Int32Array): () => void {
  const undo = (): void => STOP_SIGNALS.forEach((signal) => process.off(signal, stop));
  const stop = (signal: NodeJS.Signals): void => {
    if (mutex) take(mutex);
    undo();
    process.kill(process.pid, signal);
    // The first process of a container outlives its own signal.
    process.exit(128 + (require('node:os') as typeof Os).constants.signals[signal]);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  return undo;
}

function take(mutex: Int32Array): () => void {
  while (Atomics.compareExchange(mutex, 0, 0, 1) !== 0) Atomics.wait(mutex, 0, 1);
  return () => {
    Atomics.store(mutex, 0, 0);
    Atomics.notify(mutex, 0);
  };
}
