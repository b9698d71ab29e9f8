import type { FieldSpec, Resource, Workload, Var } from '@krm-fleet/kubernetes';
import type { MergeSchema } from '@krm-fleet/kubernetes/strategic-merge';
import type { ConfigContext, Context, KrmFunction, Part, ResourceSet, Shape } from '@krm-fleet/runtime';
import type { CommonOptions } from '@krm-fleet/transform';
import type { Container, Key, Mapping, ParseOptions } from '@krm-fleet/yaml';
import type { Fields } from './fields.ts';
import type { PluginConfig } from './load/plugin-configs.ts';

/** What a step is told of the kustomization that it runs in. */
export interface Layer {
  fields: Fields;
  /** The build's `openapi` document. */
  schema: MergeSchema | undefined;
  /** A config of ours runs as its container would. */
  runsOursAsPlugins: boolean;
  /** Whose refusals count. */
  refusals: 'ours' | 'theirs';
  /** Its namespace, or that of the nearest kustomization above it that has one. */
  namespace: string | undefined;
  /** Takes note of what the dialect gets wrong, for the reasons that notices give. */
  onFault: ((reason: string, resource: Resource, container: Container, key: Key) => void) | undefined;
}

/** One generator or transformer, ready to run in any number of builds. */
export interface Step {
  /** The kustomization's field, or the config's kind and name. */
  name: string;
  /** The kinds of the builtin plugins that kustomize runs for it, one for each run. */
  plugins: readonly string[];
  /** The config that it comes from, and where that is, unless it comes from a field. */
  plugin?: PluginConfig;
  from: Part;
  run: (context: Context, layer: Layer) => void | Promise<void>;
}

export interface Steps {
  generators: Step[];
  transformers: Step[];
}

export interface VarOptions extends CommonOptions {
  vars: readonly Var[];
  referents: ReadonlyMap<string, Resource>;
  fieldSpecs: FieldSpec[] | undefined;
}

/** The functions' engines, which a build is handed since it may not import them. */
export interface Engines {
  /** Every field of a Kustomization: `BUILD_FIELDS`, and those of the engines. */
  shape: Shape<Mapping>;
  /** The steps that a checked kustomization's fields ask for, in kustomize's order. `parse` is for its patches. */
  prepare(kustomization: Mapping, context: ConfigContext, parse: ParseOptions | undefined): Steps;
  /** The function that takes this config, if one does. */
  functionFor(config: Mapping): KrmFunction | undefined;
  /** Adds a resource that a plugin or a chart has generated. Returns the one that is now in the set. */
  absorb(
    made: Resource,
    how: { behavior: string | undefined; needsHash: boolean; from: Part },
    context: Context,
  ): Resource;
  /** With `early`, a name keeps its claim to the hash that the top adds, as under kustomize's HashTransformer. */
  addHashes(context: Context, early?: boolean): void;
  restoreWithheldLabels(context: Context, workloads: readonly Workload[]): void;
  findReferent(declared: Var, resources: ResourceSet): Resource;
  expandVars(options: VarOptions, context: Context): void;
}
