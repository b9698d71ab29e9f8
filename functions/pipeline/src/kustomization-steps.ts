import { applyReplacements, loadReplacements } from '@krm-fleet/apply-replacements/engine';
import { generate, loadGenerator } from '@krm-fleet/generate-config/engine';
import type { Layer, Step, Steps } from '@krm-fleet/kustomize';
import {
  applyPatches,
  loadPatches,
  loadPatchesJson6902,
  loadPatchesStrategicMerge,
  type Patch,
} from '@krm-fleet/patch/engine';
import { addAffixes } from '@krm-fleet/prefix-suffix/engine';
import type { ConfigContext, Context, InferFields } from '@krm-fleet/sdk';
import { setAnnotations } from '@krm-fleet/set-annotations/engine';
import { setImages } from '@krm-fleet/set-image/engine';
import { entryOptions, setLabels } from '@krm-fleet/set-labels/engine';
import { setNamespace } from '@krm-fleet/set-namespace/engine';
import { setReplicas } from '@krm-fleet/set-replicas/engine';
import type { CommonOptions } from '@krm-fleet/transform';
import type { ParseOptions } from '@krm-fleet/yaml';
import type { kustomizationFields } from './kustomization-fields.ts';

export type Config = InferFields<typeof kustomizationFields>;

/** The engine that each of a kustomization's fields runs, in kustomize's order. */
export function prepareSteps(config: Config, context: ConfigContext, parse: ParseOptions | undefined): Steps {
  return {
    generators: generatorSteps(config, context),
    transformers: transformerSteps(config, context, parse),
  };
}

function generatorSteps(config: Config, context: ConfigContext): Step[] {
  return (
    [
      ['ConfigMap', 'configMapGenerator'],
      ['Secret', 'secretGenerator'],
    ] as const
  ).flatMap(([kind, field]) =>
    (config[field] ?? []).map((entry): Step => {
      const generator = loadGenerator(kind, entry, { options: config.generatorOptions }, context);
      return {
        name: field,
        plugins: [`${kind}Generator`],
        from: [entry],
        run: (running) => void generate(generator, running),
      };
    }),
  );
}

function transformerSteps(config: Config, context: ConfigContext, parse: ParseOptions | undefined): Step[] {
  const steps: Step[] = [];
  /** `runs` is how many plugins kustomize makes of the field. With none, there is no step. */
  const add = (
    field: keyof Config,
    plugin: string,
    runs: number,
    work: (common: CommonOptions, context: Context, layer: Layer) => void,
    from: Step['from'] = [config, field],
  ): void => {
    if (runs === 0) return;
    steps.push({
      name: field,
      plugins: Array.from({ length: runs }, () => `${plugin}Transformer`),
      from,
      run: (running, layer) =>
        work({ configuration: layer.fields.configuration, exclude: config.exclude }, running, layer),
    });
  };
  const once = (value: string | object | undefined): number => Math.min(Object.keys(value ?? {}).length, 1);
  const addPatches = (field: keyof Config, plugin: string, runs: number, patches: Patch[]): void =>
    add(
      field,
      plugin,
      runs,
      (common, running, { schema, onFault }) =>
        void applyPatches(patches, running, { ...common, schema, onFault }),
    );

  const { patchesStrategicMerge, patches = [], patchesJson6902 = [], namespace = '', labels = [] } = config;
  const { commonLabels = {}, commonAnnotations = {}, replicas = [] } = config;
  const rules = [...(config.images ?? []), ...(config.imageTags ?? [])];
  const replacements = loadReplacements(config.replacements, context);

  addPatches(
    'patchesStrategicMerge',
    'PatchStrategicMerge',
    once(patchesStrategicMerge),
    loadPatchesStrategicMerge(patchesStrategicMerge, context, { parse }),
  );
  addPatches('patches', 'Patch', patches.length, loadPatches(patches, context, { parse }));
  add('namespace', 'Namespace', once(namespace), (common, running, { fields }) =>
    setNamespace({ ...common, namespace, fieldSpecs: fields.specs('namespace') }, running),
  );
  for (const [field, plugin, side] of [
    ['namePrefix', 'Prefix', 'prefix'],
    ['nameSuffix', 'Suffix', 'suffix'],
  ] as const) {
    const text = config[field] ?? '';
    add(field, plugin, once(text), (common, running, { fields }) =>
      addAffixes({ ...common, affixes: [{ side, text }], fieldSpecs: fields.specs(field) }, running),
    );
  }
  for (const entry of labels) {
    const exclude = entry.exclude ? [...(config.exclude ?? []), ...entry.exclude] : config.exclude;
    add(
      'labels',
      'Label',
      1,
      (common, running, { fields }) =>
        setLabels(
          {
            ...common,
            exclude,
            labels: entry.pairs,
            ...entryOptions(entry, 'metadata'),
            moreFieldSpecs: undefined,
            ...fields.labelSpecs(entry),
          },
          running,
        ),
      [entry, 'pairs'],
    );
  }
  add('commonLabels', 'Label', once(commonLabels) || once(labels), (common, running, { fields }) =>
    setLabels(
      { ...common, labels: commonLabels, depth: 'selectors', fieldSpecs: fields.specs('commonLabels') },
      running,
    ),
  );
  add('commonAnnotations', 'Annotations', once(commonAnnotations), (common, running, { fields }) =>
    setAnnotations(
      { ...common, annotations: commonAnnotations, fieldSpecs: fields.specs('commonAnnotations') },
      running,
    ),
  );
  addPatches(
    'patchesJson6902',
    'PatchJson6902',
    patchesJson6902.length,
    loadPatchesJson6902(patchesJson6902, context, { parse }),
  );
  add('replicas', 'ReplicaCount', replicas.length, (common, running, { fields }) =>
    setReplicas({ ...common, counts: replicas, fieldSpecs: fields.specs('replicas') }, running),
  );
  add('images', 'ImageTag', rules.length, (common, running, { fields }) =>
    setImages({ ...common, rules, fieldSpecs: fields.specs('images') }, running),
  );
  add('replacements', 'Replacement', once(config.replacements), (common, running) =>
    applyReplacements(replacements, running, common),
  );
  return steps;
}
