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

  /** Charges for a text that is about to be parsed. Throws InputError. */
  admit(file: string, text: string): void {
    this.spend(file, Math.max(countOf('\n', text), countOf('\r', text)), text.length);
    // Parsing as far as the limit would take many seconds.
    const left = MAX_INPUT_PARTS - this.parts;
    if (text.length > left && countOf(',', text) + countOf(':', text) > left) throw tooManyParts(file);
  }

  /** Throws InputError. */
  spend(file: string, parts: number, characters = 0): void {
    this.parts += parts;
    this.bytes += parts * BYTES_PER_PART + characters * BYTES_PER_CHARACTER;
    if (this.isSpent) throw this.parts > MAX_INPUT_PARTS ? tooManyParts(file) : outOfMemory(file);
  }
}

function countOf(character: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

function tooManyParts(file: string): InputError {
  const message = `the input has more than the limit of ${MAX_INPUT_PARTS / 1e6} million keys, values and lines; split it`;
  return InputError.at({ file }, 'over-limit', message);
}

export function outOfMemory(file?: string): InputError {
  const message =
    'the input is past the limit of what fits in memory; split it, or give this process more memory';
  return InputError.at({ file }, 'over-limit', message);
}
