import { InputError } from '@krm-fleet/kubernetes';
import type { Host } from './host.ts';

/** Each key, scalar and line counts one, and each map, list and document two. */
export const MAX_INPUT_PARTS = 30_000_000;

/** What a diff with explanations keeps on the heap, for typical manifests. The host ends a run that needs more. */
const BYTES_PER_PART = 200;
const BYTES_PER_CHARACTER = 8;
/** Any heap holds this, so most runs never ask for its size. */
const TRIFLING_BYTES = 2 ** 24;

/** How much more a run may parse. It ends a run that would fill the heap, which the engine answers with an abort. */
export class Budget {
  private parts = 0;
  private bytes = 0;
  private heapBytes: number | undefined;

  constructor(private readonly host: Pick<Host, 'heapBytes'>) {}

  get isSpent(): boolean {
    return this.bytes > TRIFLING_BYTES && this.partsLeft() < 0;
  }

  partsLeft(): number {
    this.heapBytes ??= this.host.heapBytes?.() ?? Infinity;
    return Math.min(MAX_INPUT_PARTS - this.parts, (this.heapBytes - this.bytes) / BYTES_PER_PART);
  }

  /** Throws InputError. */
  spend(file: string, parts: number, characters = 0): void {
    this.parts += parts;
    this.bytes += parts * BYTES_PER_PART + characters * BYTES_PER_CHARACTER;
    if (!this.isSpent) return;
    if (this.parts <= MAX_INPUT_PARTS) throw outOfMemory(file);
    const message = `the input has more than the limit of ${MAX_INPUT_PARTS / 1e6} million keys, values and lines; split it`;
    throw InputError.at({ file }, 'over-limit', message);
  }
}

export function outOfMemory(file?: string): InputError {
  const message =
    'the input is past the limit of what fits in memory; split it, or give this process more memory';
  return InputError.at({ file }, 'over-limit', message);
}
