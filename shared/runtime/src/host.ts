import { InputError } from '@krm-fleet/kubernetes';

export const MAX_INPUT_BYTES = 128 * 2 ** 20;
/** What a heap may take of the memory. The rest is for the text that is read and printed, and for other programs. */
export const SHARE_OF_MEMORY = 0.75;
/** What messages call standard input. */
export const STDIN = 'stdin';
export const LOG_LEVEL_VARIABLE = 'KRM_FLEET_LOG_LEVEL';
export const EXIT = { ok: 0, failed: 1, usage: 2 } as const;

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

export interface Text {
  /** Without the BOM. */
  text: string;
  encoding: Encoding;
  bom: boolean;
}

export interface FileStatus {
  type: 'file' | 'folder' | 'other';
  size: number;
}

export interface FolderEntry {
  name: string;
  type: FileStatus['type'] | 'link';
}

/** Log names and counts, never values: they may be secret. */
export type Log = Record<
  'error' | 'warn' | 'info' | 'debug' | 'trace',
  (fields: object | string, message?: string) => void
>;

export interface Invocation {
  /** A path, or a name on PATH. No shell reads it, or the arguments. */
  command: string;
  args: readonly string[];
  cwd?: string;
  /** Changes to this process's variables. Undefined removes one. */
  env?: Record<string, string | undefined>;
  input?: string;
  seconds?: number;
}

export interface ProgramResult {
  stdout: string;
  stderr: string;
  /** Words that follow the program's name: "failed with exit code 2". */
  failure: string | undefined;
}

/** kustomize's flags for running someone else's functions. All is off unless it is set. */
export interface FunctionFlags {
  /** As in kustomize, this allows helm too. */
  enablePlugins?: boolean | undefined;
  enableExec?: boolean | undefined;
  /** Lets a container that asks for the network have it. */
  containerNetwork?: boolean | undefined;
  mounts?: readonly string[] | undefined;
  env?: readonly string[] | undefined;
  asCurrentUser?: boolean | undefined;
}

/** Other programs and the network. Each call waits for its end. Temporary paths last as long as the process. */
export interface Programs {
  run(invocation: Invocation): ProgramResult;
  /** Saves what an HTTP(S) URL gives to a temporary file. */
  download(url: string): { path: string } | { failure: string };
  /** These two throw InputError. */
  temporaryFolder(): string;
  temporaryFile(text: string): string;
  variable(name: string): string | undefined;
  /** `uid:gid` */
  currentUser(): string;
}

/** All that a function needs of the JavaScript engine that runs it. The path `-` is standard input. */
export interface Host {
  /** `name` is what messages call the file. Throws InputError. */
  readBytes(path: string, name?: string): Uint8Array;
  /** Throws InputError. */
  readText(path: string, name?: string): Text;
  /** Follows links. Undefined if nothing is there. */
  stat(path: string): FileStatus | undefined;
  /** Absolute, with every link resolved. Undefined if nothing is there. */
  realpath(path: string): string | undefined;
  /** The absolute path that relative ones start from. */
  workingFolder(): string;
  /** Sorted by name. Throws InputError. */
  list?(folder: string): FolderEntry[];
  /** Whether standard input is a pipe or a file, and not a terminal or /dev/null. */
  hasPipedInput(): boolean;
  /** The size of the heap, if it has a limit. */
  heapBytes?(): number;
  /** Announces this much input, before anything is printed or written. May throw Restart. */
  reserve?(bytes: number): void;
  readonly programs?: Programs;
  /** What the command line allows. A function's own executable has no such flags, and runs nothing. */
  readonly allowed?: FunctionFlags;
  readonly log: Log;
}

/** No failure: the host will start the run again, with a larger heap. Let it pass. */
export class Restart extends Error {}

export function tooLarge(file: string): InputError {
  const message = `the input is larger than the limit of ${MAX_INPUT_BYTES / 2 ** 20} MiB; split it`;
  return InputError.at({ file }, 'over-limit', message);
}
