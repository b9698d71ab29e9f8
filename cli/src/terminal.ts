import picocolors from 'picocolors';
import { isTerminal } from '@krm-fleet/host-node';

export type Colors = ReturnType<typeof picocolors.createColors>;

export const PLAIN: Colors = picocolors.createColors(false);

/** Picocolors would also colour wherever `CI` is set, which spoils a diff that is saved to a file. */
export function colorsFor(fd: 1 | 2): Colors {
  return picocolors.createColors(isTerminal(fd) && !process.env.NO_COLOR);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
