import type { Value } from './value.ts';

interface Definition {
  name: string;
  /** Undefined while the walk is inside the anchored node. */
  value: Value | undefined;
  shadows: Definition | undefined;
}

/** What each anchor will mean at the current point of the output. An alias stays only if that is its value. */
export class LiveAnchors {
  private readonly log: Definition[] = [];
  private readonly current = new Map<string, Definition | undefined>();

  get(name: string): Value | undefined {
    return this.current.get(name)?.value;
  }

  define(name: string, value: Value | undefined): void {
    const definition = { name, value, shadows: this.current.get(name) };
    this.log.push(definition);
    this.current.set(name, definition);
  }

  mark(): number {
    return this.log.length;
  }

  /** Gives its value to the definition made just before `mark`. */
  complete(mark: number, value: Value): void {
    const definition = this.log[mark - 1];
    if (definition) definition.value = value;
  }

  undoSince(mark: number): void {
    for (const { name, shadows } of this.log.splice(mark).reverse()) this.current.set(name, shadows);
  }
}
