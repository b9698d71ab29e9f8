import { traceAt, type Item, type Trace } from '@krm-fleet/runtime';
import type { Path } from '@krm-fleet/yaml';

/** Where the values of one build came from, if it was traced. */
export class Origins {
  wereAskedFor = false;

  constructor(readonly areTraced: boolean) {}

  traceAt(item: Item, path: Path): Trace | undefined {
    this.wereAskedFor = true;
    return this.areTraced ? traceAt(item, path) : undefined;
  }
}
