import { InputError } from '@krm-fleet/kubernetes';
import {
  MAX_INPUT_BYTES,
  type FunctionFlags,
  type Host,
  type Invocation,
  type ProgramResult,
  type Programs,
} from '@krm-fleet/runtime';
import { readResources, type ReadResource } from '../load/resource-file.ts';
import { credentialsIn, withoutCredentials } from './credentials.ts';

/** kustomize's flags for what runs outside this process. All is off unless it is set. */
export interface OutsideOptions extends FunctionFlags {
  /** Lets remote bases, files and charts be fetched. */
  allowNetwork?: boolean | undefined;
  /** Leave out what is not allowed, with an info problem, and pass over the edits that then fail. */
  partial?: boolean | undefined;
  enableHelm?: boolean | undefined;
  helmCommand?: string | undefined;
  helmKubeVersion?: string | undefined;
  helmApiVersions?: readonly string[] | undefined;
  helmDebug?: boolean | undefined;
}

/** The codes of the problems that say what a build was not allowed to do. */
const NEEDS = ['needs-network', 'needs-helm', 'needs-plugins'] as const;
export type Need = (typeof NEEDS)[number];

export function isNeed(code: string | undefined): code is Need {
  return NEEDS.includes(code as Need);
}

/** The one way out of the process. A program runs once for one input, so that every pass sees the same result. */
export class Outside {
  /** Those of the URLs that have been met. */
  readonly credentials = new Set<string>();
  /** A function's config may run nothing but other functions, and those only under `krm-fleet run`. */
  isInFunction = false;
  private readonly known = new Map<string, unknown>();

  constructor(
    readonly host: Host,
    readonly options: OutsideOptions,
  ) {
    if (options.enableHelm || options.enablePlugins) this.reserve();
  }

  /** Gives the programs if `isAllowed`. `refusal` says what is asked for, and how to allow it. Throws InputError. */
  require(need: Need, isAllowed: boolean | undefined, refusal: [what: string, advice: string]): Programs {
    const { programs } = this.host;
    const canRun = programs && !this.isInFunction;
    if (canRun && isAllowed) return programs;
    const advice = canRun ? refusal[1] : 'a function fetches and runs nothing, so use `krm-fleet build`';
    throw new InputError(`${refusal[0]}; ${advice}`, undefined, [], need);
  }

  /** Like `require`, for a KRM function. */
  requireForFunction(...[need, isAllowed, [what, advice]]: Parameters<Outside['require']>): Programs {
    const { programs, allowed } = this.host;
    const canRun = programs && (!this.isInFunction || allowed);
    if (canRun && isAllowed) return programs;
    const instead = 'one function does not run another, so use `krm-fleet run` or `krm-fleet build`';
    throw new InputError(`${what}; ${canRun ? advice : instead}`, undefined, [], need);
  }

  /** Throws InputError. */
  requireNetwork(url: string): Programs {
    for (const text of credentialsIn(url)) this.credentials.add(text);
    const programs = this.require('needs-network', this.options.allowNetwork, [
      `"${withoutCredentials(url)}" is remote`,
      'this run may not use the network',
    ]);
    this.reserve();
    return programs;
  }

  /** Remembers what `work` gives, or the InputError that it throws. */
  once<T>(key: readonly unknown[], work: () => T): T {
    const text = JSON.stringify(key);
    try {
      if (!this.known.has(text)) this.known.set(text, work());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.known.set(text, error);
    }
    const result = this.known.get(text);
    if (result instanceof InputError) throw result;
    return result as T;
  }

  /** The same path for the same text. */
  fileWith(programs: Programs, text: string): string {
    return this.once(['file', text], () => programs.temporaryFile(text));
  }

  /** Runs a program that prints resources. They are shared, so copy before a change. Throws InputError. */
  resourcesFrom(programs: Programs, name: string, invocation: Invocation): Printed {
    return this.once(['run', invocation], () => this.read(name, succeed(programs, name, invocation)));
  }

  /** Throws InputError. */
  read(name: string, { stdout, stderr }: ProgramResult): Printed {
    try {
      const resources = readResources('its output', stdout, this.host);
      return { resources, stderr, isBlank: resources.length === 0 && !stdout.includes('items') };
    } catch (error) {
      throw error instanceof InputError ? misprinted(name, error) : error;
    }
  }

  /** Nobody knows how much a program will print, and a restart for a larger heap would run it again. */
  private reserve(): void {
    this.host.reserve?.(MAX_INPUT_BYTES);
  }
}

export interface Printed {
  resources: readonly ReadResource[];
  stderr: string;
  isBlank: boolean;
}

export const PROGRAM_FAILED = 'program-failed';

/** A problem is one line, so that no program's text can pass for another message. */
export function inOneLine(text: string): string {
  const lines = withoutCredentials(text)
    .split('\n')
    .map((line) => line.trim());
  return lines.filter(Boolean).join(' | ');
}

/** Throws InputError, with the program's own words. */
export function succeed(programs: Programs, name: string, invocation: Invocation): ProgramResult {
  const result = programs.run(invocation);
  if (result.failure !== undefined) throw failureOf(name, result.failure, result.stderr);
  return result;
}

export function failureOf(name: string, failure: string, said: string): InputError {
  const words = inOneLine(said);
  return new InputError(`${name} ${failure}${words && `: ${words}`}`, undefined, [], PROGRAM_FAILED);
}

/** `error` is from reading what the program printed. */
export function misprinted(name: string, error: InputError): InputError {
  const [{ line, message } = { line: undefined, message: error.message }] = error.problems;
  const where = line === undefined ? '' : ` at line ${line}`;
  return new InputError(`what ${name} printed is wrong${where}: ${message}`, undefined, [], PROGRAM_FAILED);
}
