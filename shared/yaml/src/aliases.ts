import { DocumentFault, MAX_DEPTH, TOO_DEEP } from './errors.ts';
import { measure, type Extent } from './extent.ts';
import type { ScalarNode } from './nodes.ts';
import { clone, type Value } from './value.ts';

const MAX_ALIAS_VALUES = 1_000_000;

interface Anchored {
  /** Undefined until the anchored node ends. */
  value?: Value;
  scalar?: ScalarNode;
  extent?: Extent;
}

/** Hands out a separate copy for each alias, so that an edit changes one place. */
export class Anchors {
  private readonly known = new Map<string, Anchored>();
  private budget = MAX_ALIAS_VALUES;

  /** How many values the aliases have expanded to. */
  get expanded(): number {
    return MAX_ALIAS_VALUES - this.budget;
  }

  startDocument(): void {
    if (this.known.size > 0) this.known.clear();
  }

  open(name: string): Anchored {
    const anchored = {};
    this.known.set(name, anchored);
    return anchored;
  }

  scalarOf(name: string): ScalarNode | undefined {
    return this.known.get(name)?.scalar;
  }

  expand(name: string, depth: number, text: string, offset: number): Value {
    const anchored = this.known.get(name);
    if (anchored?.value === undefined) {
      // An unquoted password may begin with `*`.
      const alias = /\bkind["']?: *["']?Secret\b/.test(text) ? 'an alias' : `the alias *${name}`;
      const cause = anchored
        ? 'is circular: it stands inside its own anchor'
        : 'is unknown: define its &anchor earlier in this document, or quote it if it is text';
      throw new DocumentFault(`${alias} ${cause}`, offset);
    }
    anchored.extent ??= measure(anchored.value);
    if (depth + anchored.extent.height > MAX_DEPTH) throw new DocumentFault(TOO_DEEP, offset);
    this.budget -= anchored.extent.size;
    if (this.budget < 0) {
      throw new DocumentFault(`aliases expand past the limit of ${MAX_ALIAS_VALUES} values`, offset);
    }
    return clone(anchored.value);
  }
}
