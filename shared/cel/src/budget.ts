/** The API server's limits, in its own units of cost. */
const MAX_RULE_COST = 1_000_000;
const MAX_RESOURCE_COST = 10_000_000;

/**
 * The server's cost does not bound the work: it charges 1 to join two lists, so forty joins can fill any
 * memory. So we also count steps. A step is about one operation, one list item or ten characters.
 */
export const MAX_RULE_STEPS = 10_000_000;
export const MAX_RESOURCE_STEPS = 50_000_000;

/** Text is scanned and copied in bulk, so several characters make one step. */
const CHARACTERS_PER_STEP = 10;

// Evaluation is synchronous, so these serve every function without being handed to each.
let costLeft = Infinity;
let stepsLeft = Infinity;

/** `||` and `&&` absorb other errors, but not the one that passing a limit gives. */
export function isOverLimit(): boolean {
  return costLeft < 0 || stepsLeft < 0;
}

/** Counts the server's cost. */
export function charge(cost: number): void {
  costLeft -= cost;
  if (costLeft < 0) throw new Error('cost limit exceeded');
}

/** Counts steps. Call before doing the work, so that nothing too large is ever built. */
export function spend(steps: number): void {
  stepsLeft -= steps;
  if (stepsLeft < 0) throw new Error('the expression takes too much work');
}

export function spendOnText(characters: number): void {
  spend(characters / CHARACTERS_PER_STEP);
}

/** V8 finds a short text in linear time, but a long one, or one from the end, in quadratic time. */
export function spendOnSearch(text: string, part: string, isBackwards = false): void {
  if (isBackwards || part.length > 250) spend((text.length * part.length) / 100);
}

/** What is left to one resource. */
export class Budget {
  #cost = MAX_RESOURCE_COST;
  #steps = MAX_RESOURCE_STEPS;
  /** The limit that was passed. */
  exceeded: 'rule cost' | 'resource cost' | 'steps' | undefined;

  get usedCost(): number {
    return MAX_RESOURCE_COST - this.#cost;
  }

  run<T>(evaluate: () => T): T {
    const steps = Math.min(this.#steps, MAX_RULE_STEPS);
    [costLeft, stepsLeft] = [MAX_RULE_COST, steps];
    try {
      return evaluate();
    } finally {
      this.#cost -= MAX_RULE_COST - costLeft;
      this.#steps -= steps - stepsLeft;
      if (this.#cost < 0) this.exceeded = 'resource cost';
      else if (isOverLimit()) this.exceeded = costLeft < 0 ? 'rule cost' : 'steps';
      costLeft = stepsLeft = Infinity;
    }
  }
}
