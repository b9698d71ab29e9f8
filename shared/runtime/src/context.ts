// What a function is handed. The published types leave out each declaration that is tagged as internal.
import type { Resource, Selector, Severity } from '@krm-fleet/kubernetes';
import type { Key, Path } from '@krm-fleet/yaml';
import type { Shape } from './config/shape.ts';
import type { EngineConfigContext, EngineContext } from './engine-context.ts';
import type { ResourceSet } from './resource-set.ts';

export interface ReportDetails {
  /** By default `invalid-config` or `invalid-resource`, whichever `where` is. */
  code?: string | undefined;
  /** @internal Spells `path` another way. */
  field?: string | undefined;
}

/** `where` is a resource, or any map or list of the config. An error fails the run when its step ends. */
export type Report = Record<
  Severity,
  (message: string, where?: object, path?: Path, details?: ReportDetails) => void
>;

/** A map or list of a config, or of a file that it names, and the keys that lead on from there. */
export type Part = readonly [where: object, ...path: Key[]];

/** The resources of a run, in order. Change only those that `editable` or `matching` gave. */
export interface Resources {
  /** Everything, for reading. */
  readonly all: readonly Resource[];
  /** All but Kptfiles, kustomizations and a pipeline's configs. */
  readonly editable: readonly Resource[];
  /** The editable ones that the selector matches, and a pipeline's configs if it gives their kind or name. */
  matching(selector: Selector): Resource[];
}

/** What a function's logic works with. It edits resources in place; the runtime owns text, files and exit codes. */
export interface Context {
  readonly resources: Resources;
  readonly report: Report;
  /** The result will be the next run's input, as under kpt and `--write`, so a second run must change nothing. */
  readonly inPlace: boolean;
  /** Adds a copy of a generated resource, and returns the copy. `file` is where it should be saved. */
  readonly add: (resource: object, file?: string, from?: Part) => Resource;
  /** Only for resources that this function generated in an earlier run, or that its config says to delete. */
  readonly remove: (resources: readonly Resource[]) => void;
}

/** What turning a config into options works with. */
export interface ConfigContext {
  readonly report: Report;
  /** The content of each `fileOr` entry: inline ones as they are, and each document of the named files. */
  load<T extends object>(entries: readonly (string | T)[] | undefined, shape: Shape<T>): T[];
}

/** @internal */
export interface Resources extends ResourceSet {}

/** @internal */
export interface Context extends EngineContext {}

/** @internal */
export interface ConfigContext extends EngineConfigContext {}
