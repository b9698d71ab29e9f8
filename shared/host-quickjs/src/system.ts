import type { FileStatus } from '@krm-fleet/runtime';

export const STANDARD_INPUT = 0;
type File = string | typeof STANDARD_INPUT;

/** What ../native/system.c provides. A call that fails throws an Error whose `code` is the name of its errno. */
interface System {
  readonly args: readonly string[];
  /** The whole file, or undefined if it has more than `most` bytes. */
  read(file: File, most: number): ArrayBuffer | undefined;
  /** Writes all of `text`, as UTF-8. */
  write(fd: 1 | 2, text: string): void;
  /** A device is a terminal or /dev/null. Undefined if nothing is there. */
  stat(file: File): { type: FileStatus['type'] | 'device'; size: number } | undefined;
  realpath(path: string): string | undefined;
  /** Without the BOM. Undefined unless the bytes are UTF-8. */
  utf8(bytes: ArrayBufferLike): string | undefined;
  variable(name: string): string | undefined;
  machineBytes(): number;
  /** Once the heap is larger than this, the process prints `refusal` and fails. */
  limitMemory(bytes: number, refusal: string): void;
  /** The licence notices of QuickJS and the C library. */
  notices(): string;
  exit(code: number): never;
}

declare const krmFleetSystem: System;

export const system = krmFleetSystem;
