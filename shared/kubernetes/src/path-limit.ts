import { InputError } from './input-error.ts';

/** Half the limit on nesting, so that what a path creates can be read again. */
const MAX_PARTS = 100;

/** Gives back the parts of a path, in any of the syntaxes. Throws InputError if there are too many. */
export function withinPathLimit<T>(parts: T[]): T[] {
  if (parts.length > MAX_PARTS) throw new InputError(`a path may have at most ${MAX_PARTS} parts`);
  return parts;
}
