import type { Mapping } from '@krm-fleet/yaml';
import * as schema from './config/schema.ts';
import { defineShape, type Shape } from './config/shape.ts';
import type { ConfigContext, Context, Part } from './context.ts';
import { inPlainJavaScript } from './plain-javascript/index.ts';

export const API_VERSION = 'fn.krm-fleet.dev/v1alpha1';
export const KPT_API_VERSION = 'fn.kpt.dev/v1alpha1';

/** How a job gets its input when none is named. */
export interface Needs {
  /** @internal Files, beside the config, to read instead. */
  inputs?: string[] | undefined;
  /** It makes resources, so it can run on none. */
  generates?: boolean;
  /** It is another program, and nothing tells whether it makes resources. */
  mayGenerate?: boolean;
  /** It changes nothing, so it takes nameless, misshapen and repeated resources as they come. */
  readOnly?: boolean;
  /** @internal One of its edits may call for another, so in place it runs until nothing changes. */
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
  /** @internal */
  readonly shape: Shape;
  /** @internal Tells apart two spellings that share an apiVersion and kind. */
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
  /** @internal Field names match in any letter case, as kustomize's do. */
  anyCase?: boolean;
  /** @internal Needed only where another function has the same apiVersion and kind. */
  shapeName?: string;
  /** @internal */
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
  /** @internal */
  when?: (config: Mapping) => boolean;
  toOptions: (data: Data, context: ConfigContext) => Options;
}

/** The config that `kpt fn eval -- key=value` makes. A run with no config gets an empty one. */
export function configMap<Data extends object, Options>(
  definition: ConfigMapDefinition<Data, Options>,
): ConfigKind<Options> {
  const { name, data, when, toOptions } = definition;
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
  /** Also the name of its executable and image. */
  name: string;
  summary: string;
  /** A config, as YAML, for the help. */
  example: string;
  /** Whether a second run in place changes nothing. */
  idempotent: boolean;
  /**
   * It copies values only with `clone` and `copyChild`, and needs no map to have an object's methods.
   * That saves the walk over every resource which makes any other JavaScript safe.
   * @internal
   */
  keepsText?: boolean;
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
  /** @internal */
  readonly configs: readonly ConfigKind<Runnable>[];
  /** A generator's CustomResourceDefinition. Throws InputError if an API server would refuse it. */
  readonly crd?: () => Mapping;
}

export function defineFunction<Options>(definition: FunctionDefinition<Options>): KrmFunction {
  const { configs, needs, run, keepsText, ...about } = definition;
  const bind = (options: Options): Runnable => ({
    ...needs?.(options),
    run: (context) => run(options, context),
  });
  return {
    ...about,
    configs: configs.map((kind): ConfigKind<Runnable> => {
      const prepare = (config: Mapping, context: ConfigContext) => bind(kind.toOptions(config, context));
      return { ...kind, toOptions: keepsText ? prepare : (...args) => inPlainJavaScript(prepare, ...args) };
    }),
  };
}
