import { InputError, isText, nameOf, namespaceOf } from '@krm-fleet/kubernetes';
import { API_VERSION, didYouMean, type Job } from '@krm-fleet/runtime';
import { clone, keysOf, newMap, setChild, spellingOf, type Mapping } from '@krm-fleet/yaml';
import type { Step } from './engines.ts';
import type { Kustomization } from './load/kustomization.ts';
import type { Loader } from './load/loader.ts';
import type { KustomizationConfig } from './load/schema.ts';
import { chart, helmGlobals } from './outside/chart-schema.ts';
import { chartSteps } from './outside/charts.ts';
import { iamPolicyGenerator } from './outside/iam-policy.ts';
import type { PluginList } from './outside/plugin-step.ts';

const GENERATOR = 'name namespace behavior literals files envs env options';

/** The fields that kustomize reads in the config of each builtin plugin. */
const FIELDS: Record<string, string> = {
  ConfigMapGenerator: GENERATOR,
  SecretGenerator: `${GENERATOR} type`,
  HelmChartInflationGenerator: Object.keys({ ...chart.fields, ...helmGlobals.fields }).join(' '),
  IAMPolicyGenerator: 'cloud kubernetesService serviceAccount',
  AnnotationsTransformer: 'annotations fieldSpecs',
  HashTransformer: '',
  ImageTagTransformer: 'imageTag fieldSpecs',
  LabelTransformer: 'labels fieldSpecs',
  NamespaceTransformer: 'fieldSpecs unsetOnly setRoleBindingSubjects',
  PatchJson6902Transformer: 'target path jsonOp',
  PatchStrategicMergeTransformer: 'paths patches',
  PatchTransformer: 'path patch target options',
  PrefixSuffixTransformer: 'prefix suffix fieldSpecs',
  PrefixTransformer: 'prefix fieldSpecs',
  SuffixTransformer: 'suffix fieldSpecs',
  ReplacementTransformer: 'replacements',
  ReplicaCountTransformer: 'replica fieldSpecs',
  ValueAddTransformer: 'value targets targetFilePath',
};

/** What kustomize takes for a field that is left out, where our own config would refuse or do more. */
const ABSENT: Mapping = {
  annotations: {},
  labels: {},
  prefix: '',
  suffix: '',
  replacements: [],
  fieldSpecs: [],
};

/** The config of a chart or a patch says what an entry of a kustomization does. */
const AS_FIELDS: Record<string, (config: Mapping) => Mapping> = {
  HelmChartInflationGenerator: (config) => {
    const only = (fields: object): Mapping => {
      const part = clone(config);
      for (const key of keysOf(part)) if (!Object.hasOwn(fields, key)) delete part[key];
      return part;
    };
    return { helmCharts: [only(chart.fields)], helmGlobals: only(helmGlobals.fields) };
  },
  PatchTransformer: ({ path, patch, target, options }) => ({ patches: [{ path, patch, target, options }] }),
  PatchJson6902Transformer: ({ path, jsonOp, target }) => ({
    patchesJson6902: [{ path, patch: jsonOp, target }],
  }),
  PatchStrategicMergeTransformer: ({ paths, patches }) => ({
    patchesStrategicMerge: [paths ?? [], patches ?? []].flat(),
  }),
};

/** The steps of a config with `apiVersion: builtin`. Faults go to the kustomization's refusals. */
export function builtinSteps(
  original: Mapping,
  list: PluginList,
  owner: Kustomization,
  loader: Loader,
): Step[] {
  const { engines, sources } = loader;
  const kind = String(original.kind as string);
  const config = knownFields(original, kind, owner);
  sources.registerCopy(config, original);
  if (kind.endsWith('Generator') !== (list === 'generators'))
    throw new InputError(
      `list a ${kind} under ${list === 'generators' ? 'transformers' : 'generators'}`,
      original,
    );
  const step = { name: `${kind}/${nameOf(original)}`, plugins: [kind], from: [original] as const };

  const asFields = AS_FIELDS[kind];
  if (asFields) {
    const fields = clone(asFields(config));
    for (const field of Object.values(fields))
      for (const part of [fields, field, ...[field].flat()])
        if (typeof part === 'object' && part) sources.registerPart(part, original);
    if (!owner.context.check(fields, engines.shape)) return [];
    const { transformers } = engines.prepare(fields, owner.context, { schema: 'kustomize' });
    const charts = chartSteps(fields as KustomizationConfig, owner, loader).map(({ run }): Step => ({
      ...step,
      // Only the charts of `helmCharts` take the kustomization's namespace.
      run: (context, layer) => run(context, { ...layer, namespace: undefined }),
    }));
    return [...charts, ...transformers.map(({ run }) => ({ ...step, run }))];
  }
  if (kind === 'IAMPolicyGenerator') {
    const run = iamPolicyGenerator(config, step.from, owner.context, engines);
    return run ? [{ ...step, run }] : [];
  }
  if (kind === 'HashTransformer') return [{ ...step, run: (context) => engines.addHashes(context, true) }];
  if (kind === 'NamespaceTransformer' && namespaceOf(config) === undefined) return [];
  const fn = engines.functionFor(config);
  const job: Job | undefined = fn && owner.context.prepare(fn, config);
  return job ? [{ ...step, run: (context) => job.run(context) }] : [];
}

/** A copy under our apiVersion, without the fields that kustomize ignores. */
function knownFields(original: Mapping, kind: string, { context, refusals }: Kustomization): Mapping {
  if (!Object.hasOwn(FIELDS, kind)) {
    const hint = didYouMean(kind, Object.keys(FIELDS));
    throw new InputError(`kustomize has no builtin plugin of this kind${hint}`, original, ['kind']);
  }
  const known = (FIELDS[kind] ?? '').split(' ').filter(isText);
  const config: Mapping = Object.assign(newMap(), {
    apiVersion: API_VERSION,
    kind,
    metadata: clone(original.metadata),
  });
  for (const key of keysOf(original).filter((each) => !Object.hasOwn(config, each))) {
    const name = known.find((each) => each.toLowerCase() === key.toLowerCase());
    if (name) setChild(config, name, clone(original[key] ?? null), spellingOf(original, key));
    else {
      const message = `is ignored, as in kustomize${didYouMean(key, known)}`;
      context.report.warning(message, original, [key], { code: 'unknown-field' });
    }
  }
  const needsSpecs = /^(?:Prefix|Suffix)/.test(kind) && config.fieldSpecs == null;
  if (needsSpecs) refusals.theirs.report.error('kustomize needs `fieldSpecs` here', original);
  for (const name of known) if (!(needsSpecs && name === 'fieldSpecs')) config[name] ??= clone(ABSENT[name]);
  return clone(config);
}
