import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { errorCode } from '@krm-fleet/host-node';

const SCRATCH_NAME = /^\.krm-fleet-(\w+)-(\d+)-\w+\.(lock|old|new)\.tmp$/;
const RENEW_MS = 500;
/** A process in another container cannot be asked whether it is alive. */
const ABANDONED_MS = 5000;
const PATIENCE_MS = 60_000;

/** Where this process's id means this process. */
const MACHINE = createHash('sha256')
  .update(hostname() + (fs.existsSync('/proc/self/ns/pid') ? fs.readlinkSync('/proc/self/ns/pid') : ''))
  .digest('hex')
  .slice(0, 8);

/** A new name, which says whose file it is. It is not *.yaml, so that no tool applies what a kill leaves behind. */
export function scratchFile(folder: string, role: 'lock' | 'old' | 'new'): string {
  return join(
    folder,
    `.krm-fleet-${MACHINE}-${process.pid}-${Math.random().toString(36).slice(2)}.${role}.tmp`,
  );
}

/**
 * Keeps other runs from replacing files in these folders. A run puts a file of its own in each, and
 * steps back if it then sees another's. Lock libraries share one name among all runs, so two that
 * find it abandoned can both take it.
 */
export class FolderLock {
  private files: string[] = [];
  private renewed = 0;

  constructor(private readonly folders: ReadonlySet<string>) {}

  acquire(): void {
    for (const deadline = Date.now() + PATIENCE_MS; !this.tryAcquire();) {
      this.release();
      if (Date.now() > deadline) throw new Error('another run is writing to its folder; run again');
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10 + Math.random() * 90);
    }
  }

  /** Call this between steps. It throws if the run stood still for so long that another took over. */
  renew(): void {
    const now = new Date();
    if (now.getTime() - this.renewed < RENEW_MS) return;
    for (const file of this.files) {
      if (!fs.existsSync(file)) throw new Error('another run took over its folder; run again');
      fs.utimesSync(file, now, now);
    }
    this.renewed = Date.now();
  }

  release(): void {
    for (const file of this.files.splice(0)) fs.rmSync(file, { force: true });
  }

  private tryAcquire(): boolean {
    // In one order for all runs, so that rivals meet at their first common folder.
    return [...this.folders].sort().every((folder) => {
      this.renew();
      const own = scratchFile(folder, 'lock');
      fs.writeFileSync(own, '', { flag: 'wx' });
      this.files.push(own);
      return !hasRival(folder, own);
    });
  }
}

/** Also removes what killed runs have left. */
function hasRival(folder: string, own: string): boolean {
  return fs.readdirSync(folder).some((name) => {
    const [, machine, pid, role] = SCRATCH_NAME.exec(name) ?? [];
    const path = join(folder, name);
    if (role === undefined || path === own) return false;
    const isLeftOver =
      (machine === MACHINE && !isAlive(Number(pid))) || (role === 'lock' && isAbandoned(path));
    if (isLeftOver) fs.rmSync(path, { force: true });
    return role === 'lock' && !isLeftOver;
  });
}

function isAbandoned(lock: string): boolean {
  return Math.abs(Date.now() - (fs.statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? 0)) > ABANDONED_MS;
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== 'ESRCH';
  }
}
