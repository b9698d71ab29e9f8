/** Makes choices from a list of numbers, so that shrinking the list simplifies what is built from it. */
export class Dice {
  private next = 0;

  constructor(private readonly rolls: readonly number[]) {}

  below(limit: number): number {
    return (this.rolls[this.next++] ?? 0) % limit;
  }

  oneIn(odds: number): boolean {
    return this.below(odds) === odds - 1;
  }

  pick<T>(options: readonly T[]): T {
    return options[this.below(options.length)] as T;
  }
}
