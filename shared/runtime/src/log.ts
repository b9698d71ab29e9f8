import { LOG_LEVEL_VARIABLE, type Log } from './host.ts';

const LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal'];

const ignore = (): void => {};
const SILENT: Log = { error: ignore, warn: ignore, info: ignore, debug: ignore, trace: ignore };

/** The log that the environment asks for. `open` makes one that writes from a level upwards. */
export function createLog(variable: (name: string) => string | undefined, open: (level: string) => Log): Log {
  const level = variable(LOG_LEVEL_VARIABLE)?.toLowerCase();
  if (!level || level === 'silent') return SILENT;
  if (LEVELS.includes(level)) return open(level);
  const log = open('info');
  log.warn(`${LOG_LEVEL_VARIABLE} must be one of ${LEVELS.join(', ')}; using info`);
  return log;
}
