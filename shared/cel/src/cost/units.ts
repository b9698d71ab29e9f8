// The server's prices, which its estimate and its count at run time share.

export const LIST_COST = 10;
export const MAP_COST = 30;
export const MESSAGE_COST = 40;

/** The server's sums stop at the largest 64-bit number, which also stands for a size that it does not know. */
export const UNBOUNDED = 2 ** 64;

export const times = (a: number, b: number): number => Math.min(a * b, UNBOUNDED);

/** Reading a text, once or several times. */
export const scan = (size: number, passes = 1): number => Math.ceil(size * (passes * 0.1));

export const search = (text: number, pattern: number): number =>
  times(scan(text + 1), Math.ceil(pattern / 4));

/** A table from rows that each have several keys, with commas between them. */
export function byFunction<T>(rows: Record<string, T>): Map<string, T> {
  return new Map(
    Object.entries(rows).flatMap(([keys, row]) => keys.split(', ').map((key) => [key, row] as const)),
  );
}

export const TEXT_COMPARISONS = ['_<_', '_<=_', '_>_', '_>=_']
  .flatMap((name) => [`${name}(string string)`, `${name}(bytes bytes)`])
  .join(', ');
