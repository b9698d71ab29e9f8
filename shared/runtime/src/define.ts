import type { Problem, Resource, Severity } from '@krm-fleet/kubernetes';
import type { Container, Key, Mapping, Path, Value } from '@krm-fleet/yaml';
import * as schema from './config/schema.ts';
import { defineShape, type Shape } from './config/shape.ts';
import type { Dialect } from './dialect.ts';
import type { Files } from './files.ts';
import type { Log } from './host.ts';
import type { Workspace } from './in-place/workspace.ts';
import type { ResourceSet } from './resource-set.ts';

export const API_VERSION = 'fn.krm-fleet.dev/v1alpha1';
export const KPT_API_VERSION = 'fn.kpt.dev/v1alpha1';

export interface ReportDetails {
  /** By default `invalid-config` or `invalid-resource`, whichever `where` is. */
  code?: string | undefined;
  /** Spells `path` another way. */
  field?: string | undefined;
}

/** `where` is a resource, or any map or list of the config. An error fails the run when its step ends. */
export type Report = Record<
  Severity,
  (message: string, where?: object, path?: Path, details?: ReportDetails) => void
>;

/** A field of a resource. */
type Field = { resource: Resource; path: Path };

/** A map or list of a config, or of a file that it names, and the keys that lead on from there. */
export type Part = readonly [where: object, ...path: Key[]];

/** What a function's logic works with. It edits resources in place; the runtime owns text, files and exit codes. */
export interface Context {
  readonly resources: ResourceSet;
  readonly dialect: Dialect;
  /** The result will be the next run's input, as under kpt and `--write`, so a second run must change nothing. */
  readonly inPlace: boolean;
  readonly workspace: Workspace;
  /** Whether each change is being recorded. */
  readonly explains: boolean;
  readonly report: Report;
  /** What has been reported so far. */
  readonly problems: readonly Problem[];
  /** Reports problems that have their places already. */
  readonly forward: (problems: readonly Problem[]) => void;
  /** False if the resources are from the files that the config itself lists. */
  readonly wasGivenInput: boolean;
  /** Whether an error has been reported. */
  readonly failed: boolean;
  readonly log: Log;
  /** Adds a copy of a generated resource, and returns the copy. `file` is where it should be saved. */
  readonly add: (resource: { apiVersion?: string; kind?: string }, file?: string, from?: Part) => Resource;
  /** Only for resources that this function generated in an earlier run, or that its config says to delete. */
  readonly remove: (resources: readonly Resource[]) => void;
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

/** What turning a config into options works with. */
export interface ConfigContext {
  readonly files: Files;
  readonly report: Report;
  /** Reports what `work` throws, at `where` and `path` if it has no place of its own, and then gives undefined. */
  attempt<T>(work: () => T, where?: object, path?: Path): T | undefined;
  /** The content of each `fileOr` entry: inline ones as they are, and each document of the named files. */
  load<T extends object>(entries: readonly (string | T)[] | undefined, shape: Shape<T>): T[];
  /** Checks a document that `files` gave. Reports its faults and returns undefined if it has any. */
  check<T extends object>(document: Value, shape: Shape<T>): T | undefined;
  /** Checks a config nested in this one. Reports its faults and returns undefined if it has any. */
  prepare(fn: KrmFunction, config: Mapping): Job | undefined;
}

/** How a job gets its input when none is named. */
export interface Needs {
  /** Files, beside the config, to read instead. */
  inputs?: string[] | undefined;
  /** It makes resources, so it can run on none. */
  generates?: boolean;
  /** It changes nothing, so it takes nameless, misshapen and repeated resources as they come. */
  readOnly?: boolean;
  /** One of its edits may call for another, so in place it runs until nothing changes. */
  chains?: boolean;
}

/** A function with a checked config, ready to run. */
export interface Job extends Needs {
  /** For explanations and logs. */
  readonly name: string;
  readonly config: Mapping;
  /** The part of the config that it carries out, if not the whole. */
  readonly from?: Part | undefined;
  readonly explain: boolean;
  run(context: Context): void | Promise<void>;
}

/** One spelling of a function's config. */
export interface ConfigKind<Options> {
  readonly apiVersion: string;
  readonly kind: string;
  readonly shape: Shape;
  /** Tells apart two spellings that share an apiVersion and kind. */
  readonly when?: ((config: Mapping) => boolean) | undefined;
  toOptions(config: Mapping, context: ConfigContext): Options;
}

const metadata = schema.object(
  'Standard object metadata.',
  { name: schema.optional(schema.text('')), namespace: schema.optional(schema.text('')) },
  { open: true },
);

type Envelope = { apiVersion: string; kind: string };
type ConfigOf<F> = Envelope &
  schema.InferFields<F> &
  ('metadata' extends keyof F ? unknown : { metadata?: schema.Infer<typeof metadata> });

export interface ConfigKindDefinition<F extends schema.Fields, Options> {
  apiVersion: string;
  kind: string;
  description: string;
  /** The top-level fields. `apiVersion`, `kind`, `metadata` and `explain` are added. */
  fields: F;
  check?: schema.Check<ConfigOf<F>>;
  /** Field names match in any letter case, as kustomize's do. */
  anyCase?: boolean;
  /** Needed only where another function has the same apiVersion and kind. */
  shapeName?: string;
  when?: (config: Mapping) => boolean;
  toOptions: (config: ConfigOf<F>, context: ConfigContext) => Options;
}

export function configKind<F extends schema.Fields, Options>(
  definition: ConfigKindDefinition<F, Options>,
): ConfigKind<Options> {
  const { apiVersion, kind, description, fields, check, anyCase, shapeName, when, toOptions } = definition;
  const root = schema.object(description, {
    apiVersion: schema.choice('', [apiVersion]),
    kind: schema.choice('', [kind]),
    metadata: schema.optional(metadata),
    ...(fields as schema.Fields),
    ...(kind !== 'ConfigMap' && {
      explain: schema.optional(schema.boolean('Report each change as an info result.')),
    }),
  });
  const shape = defineShape(shapeName ?? `${apiVersion} ${kind}`, { ...root, check }, { anyCase });
  return {
    apiVersion,
    kind,
    shape,
    when,
    toOptions: (config, context) => toOptions(config as ConfigOf<F>, context),
  };
}

export interface ConfigMapDefinition<Data, Options> {
  /** Unique among all ConfigMap spellings; the function's name will do. */
  name: string;
  data: schema.Schema<Data>;
  when?: (config: Mapping) => boolean;
  toOptions: (data: Data, context: ConfigContext) => Options;
}

/** The config that `kpt fn eval -- key=value` makes. A run with no config gets an empty one. */
export function configMap<Data extends object, Options>({
  name,
  data,
  when,
  toOptions,
}: ConfigMapDefinition<Data, Options>): ConfigKind<Options> {
  return configKind({
    apiVersion: 'v1',
    kind: 'ConfigMap',
    description: 'What `kpt fn eval -- key=value` passes.',
    shapeName: `ConfigMap ${name}`,
    fields: { data: schema.withDefault(data, {} as Data) },
    when,
    toOptions: (config, context) => toOptions((config as { data: unknown }).data as Data, context),
  });
}

export interface FunctionDefinition<Options> {
  /** Also the name of its folder, executable and image. */
  name: string;
  summary: string;
  /** A config, as YAML, for the help. */
  example: string;
  /** Whether a second run in place changes nothing. */
  idempotent: boolean;
  configs: ConfigKind<Options>[];
  needs?: (options: Options) => Needs;
  run: (options: Options, context: Context) => void | Promise<void>;
}

/** What a config comes down to. */
export type Runnable = Needs & Pick<Job, 'run'>;

export interface KrmFunction extends Pick<
  FunctionDefinition<never>,
  'name' | 'summary' | 'example' | 'idempotent'
> {
  readonly configs: readonly ConfigKind<Runnable>[];
}

export function defineFunction<Options>({
  configs,
  needs,
  run,
  ...about
}: FunctionDefinition<Options>): KrmFunction {
  const bind = (options: Options): Runnable => ({
    ...needs?.(options),
    run: (context) => run(options, context),
  });
  return {
    ...about,
    configs: configs.map((kind) => ({
      ...kind,
      toOptions: (config, context) => bind(kind.toOptions(config, context)),
    })),
  };
}
