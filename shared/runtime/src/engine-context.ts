// What the contexts hold beyond the SDK, for the functions of this repository. It may change at any time.
import type { Problem, Resource } from '@krm-fleet/kubernetes';
import type { Container, Key, Mapping, Path, Value } from '@krm-fleet/yaml';
import type { Shape } from './config/shape.ts';
import type { Context, Part } from './context.ts';
import type { Job, KrmFunction } from './define.ts';
import type { Dialect } from './dialect.ts';
import type { Files } from './files.ts';
import type { Log } from './host.ts';
import type { Workspace } from './in-place/workspace.ts';

/** A field of a resource. */
type Field = { resource: Resource; path: Path };

export interface EngineContext {
  readonly dialect: Dialect;
  readonly workspace: Workspace;
  /** Whether each change is being recorded. */
  readonly explains: boolean;
  /** What has been reported so far. */
  readonly problems: readonly Problem[];
  /** Reports problems that have their places already. */
  readonly forward: (problems: readonly Problem[]) => void;
  /** False if the resources are from the files that the config itself lists. */
  readonly wasGivenInput: boolean;
  /** Whether an error has been reported. */
  readonly failed: boolean;
  readonly log: Log;
  /** Names the rule behind the changes that `work` makes, and the part of the config that supplies their values. */
  readonly rule: <T>(name: string, work: () => T, from?: Part) => T;
  /**
   * The same for one field and all that it holds, even if its value stays. An empty `rule` keeps the current one.
   * `sources` are the fields of resources that the value was taken from.
   */
  readonly because: (
    container: Container,
    key: Key,
    rule: string,
    from?: Part,
    sources?: readonly Field[],
  ) => void;
  /** Keeps a value that came from a Secret out of explanations and diffs. */
  readonly conceal: (text: string) => void;
  /** Puts off a check until all steps are done, since a later one may mend the fault. */
  readonly checkLast: (check: () => void) => void;
  /** Runs another function's job as a step of this one. */
  readonly run: (job: Job) => Promise<void>;
  /** A context of the same run with no resources yet, as for a kustomization's base. */
  readonly branch: (dialect?: Dialect) => Context;
}

export interface EngineConfigContext {
  readonly files: Files;
  /** Reports what `work` throws, at `where` and `path` if it has no place of its own, and then gives undefined. */
  attempt<T>(work: () => T, where?: object, path?: Path): T | undefined;
  /** Checks a document that `files` gave. Reports its faults and returns undefined if it has any. */
  check<T extends object>(document: Value, shape: Shape<T>): T | undefined;
  /** Checks a config nested in this one. Reports its faults and returns undefined if it has any. */
  prepare(fn: KrmFunction, config: Mapping): Job | undefined;
}
