import type * as Pino from 'pino';
import { LOG_LEVEL_VARIABLE, type Log } from '@krm-fleet/runtime';

const ignore = (): void => {};
const SILENT: Log = { error: ignore, warn: ignore, info: ignore, debug: ignore, trace: ignore };

/** JSON lines on standard error. */
export function createLog(level = process.env[LOG_LEVEL_VARIABLE]?.toLowerCase()): Log {
  if (!level || level === 'silent') return SILENT;
  // Loaded late: most runs log nothing, and every run pays for start-up.
  const { pino, destination, levels } = require('pino') as typeof Pino & { pino: typeof Pino.default };
  const known = Object.hasOwn(levels.values, level);
  const log = pino({ level: known ? level : 'info', base: null }, destination({ dest: 2, sync: true }));
  if (!known)
    log.warn(`${LOG_LEVEL_VARIABLE} must be one of ${Object.keys(levels.values).join(', ')}; using info`);
  return log;
}
