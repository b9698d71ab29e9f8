/**
 * The work that rules may do. A step is about one unit of the API server's cost, which allows a rule one
 * million. Real rules take tens of steps, and the largest a few hundred thousand.
 */
export const MAX_RULE_STEPS = 2_000_000;
export const MAX_RESOURCE_STEPS = 4_000_000;

/** Text is scanned and copied in bulk, so several characters make one step. */
const CHARACTERS_PER_STEP = 10;

// Evaluation is synchronous, so one counter serves every function without being handed to each.
let left = Infinity;

/** Call before doing the work, so that nothing too large is ever built. */
export function spend(steps: number): void {
  left -= steps;
  if (left < 0) throw new Error('cost limit exceeded');
}

export function spendOnText(characters: number): void {
  spend(characters / CHARACTERS_PER_STEP);
}

/** V8 finds a short text in linear time, but a long one, or one from the end, in quadratic time. */
export function spendOnSearch(text: string, part: string, isBackwards = false): void {
  if (isBackwards || part.length > 250) spend((text.length * part.length) / 100);
}

/** The steps left to one resource. */
export class Budget {
  #left = MAX_RESOURCE_STEPS;
  /** The limit that was passed. `||` and `&&` can absorb the error from `spend`, but not this. */
  exceeded: 'rule' | 'resource' | undefined;

  run<T>(evaluate: () => T): T {
    const allowed = Math.min(this.#left, MAX_RULE_STEPS);
    left = allowed;
    try {
      return evaluate();
    } finally {
      if (left < 0) this.exceeded = allowed === MAX_RULE_STEPS ? 'rule' : 'resource';
      this.#left -= allowed - left;
      left = Infinity;
    }
  }
}
