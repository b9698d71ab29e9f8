import { isContainer, type Value } from './value.ts';

const CHARACTERS_PER_VALUE = 64;

export interface Extent {
  size: number;
  height: number;
}

/** How many values there are, with long text counted as several, and how deep they nest. */
export function measure(value: Value | undefined): Extent {
  if (typeof value === 'string')
    return { size: 1 + Math.floor(value.length / CHARACTERS_PER_VALUE), height: 0 };
  if (!isContainer(value)) return { size: 1, height: 0 };
  const extent = { size: 1, height: 1 };
  for (const inner of Object.values(value)) {
    const { size, height } = measure(inner);
    extent.size += size;
    extent.height = Math.max(extent.height, height + 1);
  }
  return extent;
}
