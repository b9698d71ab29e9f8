import { isatty } from 'node:tty';
import picocolors from 'picocolors';

export type Colors = ReturnType<typeof picocolors.createColors>;

export const PLAIN: Colors = picocolors.createColors(false);

export function isTerminal(fd: 1 | 2): boolean {
  return isatty(fd) && process.env.TERM !== 'dumb';
}

/** Picocolors would also colour wherever `CI` is set, which spoils a diff that is saved to a file. */
export function colorsFor(fd: 1 | 2): Colors {
  return picocolors.createColors(isTerminal(fd) && !process.env.NO_COLOR);
}

/** Spells out control characters, so that users' text can neither start a line nor steer a terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\t)\p{Cc}/gu, (character) =>
    character === '\n' ? '\\n' : `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
