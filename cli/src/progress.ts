import { isTerminal, writeAll } from '@krm-fleet/host-node';
import { printable } from '@krm-fleet/kubernetes';

const QUIET_START_MS = 500;
const REDRAW_MS = 100;
const ERASE_LINE = '\r\x1b[K';
const MAX_WIDTH = 79;

/** One line on standard error, shown only on a terminal and only once the work has proved long. */
export class Progress {
  private readonly enabled = isTerminal(2);
  private nextDraw = Date.now() + QUIET_START_MS;
  private visible = false;

  /** `reading 120/2000`. Cheap enough to call for every item. */
  update(label: string, done?: number, total?: number): void {
    if (!this.enabled) return;
    const counts = [done, total].filter((count) => count !== undefined);
    // A line without a count may stand for long, so it must replace the one before.
    if (Date.now() < this.nextDraw && !(this.visible && counts.length === 0)) return;
    this.nextDraw = Date.now() + REDRAW_MS;
    this.visible = true;
    writeAll(2, ERASE_LINE + printable(`${label} ${counts.join('/')}`).slice(0, MAX_WIDTH));
  }

  /** For work that is known to be long, and cannot report as it goes. */
  announce(label: string): void {
    this.nextDraw = 0;
    this.update(label);
  }

  /** A line that stays, on a terminal or not. */
  notice(line: string): void {
    this.clear();
    writeAll(2, `${printable(line)}\n`);
  }

  /** Call this before printing anything. */
  clear(): void {
    if (this.visible) writeAll(2, ERASE_LINE);
    this.visible = false;
  }
}
