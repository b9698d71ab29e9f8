import type * as Pino from 'pino';
import type { Log } from '@krm-fleet/runtime';

/** JSON lines on standard error. */
export function openPino(level: string): Log {
  // Loaded late: most runs log nothing, and every run pays for start-up.
  const { pino, destination } = require('pino') as typeof Pino & { pino: typeof Pino.default };
  return pino({ level, base: null }, destination({ dest: 2, sync: true }));
}
