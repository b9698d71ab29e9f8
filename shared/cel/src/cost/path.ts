/**
 * The way from a variable to a value, by which the estimate finds the value's size in the schema.
 *
 * The server keeps it in a Go slice, and two paths that extend the same one share their last step while the
 * slice has room. So in `self.a.all(x, x.b.all(y, y == x.c))` it takes the length of `x.b` from `x.c`. A rule
 * that it accepts for that reason must pass here too, so we share steps in the same way.
 */
export class Path {
  static readonly EMPTY = new Path([], 0);

  private constructor(
    private readonly shared: string[],
    private readonly length: number,
  ) {}

  get steps(): string[] {
    return this.shared.slice(0, this.length);
  }

  to(step: string): Path {
    // Room is doubled when it runs out.
    const isFull = (this.length & (this.length - 1)) === 0;
    const shared = isFull ? this.steps : this.shared;
    shared[this.length] = step;
    return new Path(shared, this.length + 1);
  }
}
