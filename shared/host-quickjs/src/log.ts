import { createLog, type Log } from '@krm-fleet/runtime';
import { write } from './io.ts';
import { system } from './system.ts';

const LEVELS = { trace: 10, debug: 20, info: 30, warn: 40, error: 50, fatal: 60 };

function withErrors(_key: string, value: unknown): unknown {
  if (!(value instanceof Error)) return value;
  return Object.assign({ type: value.constructor.name, message: value.message, stack: value.stack }, value);
}

/** The lines that pino writes under Node. */
function jsonLines(least: string): Log {
  const at =
    (name: keyof Log): Log[keyof Log] =>
    (fields, message) => {
      const level = LEVELS[name];
      if (level < LEVELS[least as keyof typeof LEVELS]) return;
      const said = typeof fields === 'string' ? { msg: fields } : { ...fields, msg: message };
      try {
        write(2, `${JSON.stringify({ level, time: Date.now(), ...said }, withErrors)}\n`);
      } catch {
        // A line that cannot be logged is no reason to fail.
      }
    };
  return { error: at('error'), warn: at('warn'), info: at('info'), debug: at('debug'), trace: at('trace') };
}

export const log = createLog((name) => system.variable(name), jsonLines);
