import { runInNewContext } from 'node:vm';
import { spend } from '../budget.ts';

const SMALL = 2000;
const HUGE = 10_000_000;
const STEPS_PER_MICROSECOND = 3;
const TIMEOUT_MS = 1500;

/**
 * Runs work that cannot count its own steps, and whose worst case is far above its usual one, so that
 * charging for the worst would refuse real rules. It pays for the processor time that it took.
 */
export function metered<T>(worstCase: number, work: () => T): T {
  if (worstCase < SMALL) {
    spend(worstCase / 50);
    return work();
  }
  const before = process.cpuUsage();
  try {
    // The only way to stop a running function. The code that it runs is this constant.
    return worstCase < HUGE ? work() : (runInNewContext('work()', { work }, { timeout: TIMEOUT_MS }) as T);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') spend(Number.MAX_VALUE);
    throw error;
  } finally {
    spend(process.cpuUsage(before).user * STEPS_PER_MICROSECOND);
  }
}
