// What reading and printing have in common on every engine, so that each gives the same words.
import { InputError, formatProblem, type Problem } from '@krm-fleet/kubernetes';
import { STDIN, type Encoding, type Text } from './host.ts';
import { problemsOf } from './reporter.ts';

/** Writes all of `text` to standard output or standard error, or throws a system error. */
export type Write = (fd: 1 | 2, text: string) => void;

/** What messages call a path. */
export function nameOf(path: string): string {
  return path === '-' ? STDIN : path;
}

const ENCODING_BY_BOM: Record<number, Encoding> = { 0xefbb: 'utf-8', 0xfffe: 'utf-16le', 0xfeff: 'utf-16be' };

/** `decode` drops the BOM, and gives undefined for bytes that are not in the encoding. Throws InputError. */
export function decodeText(
  bytes: Uint8Array,
  file: string,
  decode: (bytes: Uint8Array, encoding: Encoding) => string | undefined,
): Text {
  const marked = ENCODING_BY_BOM[(bytes[0] ?? 0) * 256 + (bytes[1] ?? 0)];
  const encoding = marked ?? 'utf-8';
  const text = decode(bytes, encoding);
  if (text !== undefined) return { text, encoding, bom: marked !== undefined };
  throw InputError.at({ file }, 'unreadable', `is not valid ${encoding.toUpperCase()}; save it as UTF-8`);
}

/** The name of a system error, such as ENOENT. */
export function errorCode(error: unknown): string | undefined {
  return (error as { code?: string } | undefined)?.code;
}

const REASONS: Record<string, string> = {
  EACCES: 'permission denied',
  EBADF: 'the stream is not open for that',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is larger than this process may write',
  EIO: 'the device reports an input/output error',
  EISDIR: 'it is a folder, not a file',
  ELOOP: 'its links lead in a circle',
  ENAMETOOLONG: 'its name is too long',
  ENOENT: 'no such file',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a part of its path is not a folder',
  ENXIO: 'it is a socket or a missing device, not a file',
  EPERM: 'the operation is not permitted',
  EROFS: 'the file system is read-only',
};

/** A system error in plain words. */
export function reasonOf(error: unknown): string {
  return REASONS[errorCode(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
}

export function unreadable(file: string, error: unknown): InputError {
  return InputError.at({ file }, 'unreadable', `cannot be read: ${reasonOf(error)}`);
}

/** Throws InputError if the text cannot be written whole, or EPIPE if its reader has left. */
export function printOutput(text: string, write: Write): void {
  try {
    write(1, text);
  } catch (error) {
    if (errorCode(error) === 'EPIPE') throw error;
    throw InputError.at({}, 'unwritable', `the output is cut off, so do not use it: ${reasonOf(error)}`);
  }
}

export function printProblems(problems: readonly Problem[], write: Write): void {
  try {
    write(2, problems.map((problem) => `${formatProblem(problem)}\n`).join(''));
  } catch {
    // With standard error closed, the exit code is all that can still speak.
  }
}

/** Turns whatever ended a run into plain words. A reader that has left needs none. */
export function printFailure(error: unknown, write: Write): void {
  if (errorCode(error) !== 'EPIPE') printProblems(problemsOf(error), write);
}
