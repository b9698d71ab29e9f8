import { specsFor, type Configuration } from './configuration.ts';
import type { Entry } from './entry.ts';
import { mergeSpecs, readSpecs } from './field-specs.ts';
import { applyPatch, applyStrategicPatches } from './patches.ts';
import { applyReplacements } from './replacements.ts';
import type { Resource } from './resource.ts';
import { addPairs, addToNames, setImage, setNamespace, setReplicas } from './transformers.ts';
import { field, isOn, setting } from './tree.ts';

/** Runs a kustomization's own transformer fields, in kustomize's fixed order. `guard` runs those that may miss. */
export function runFields(
  resources: Resource[],
  kustomization: Entry,
  configuration: Configuration,
  guard: (step: () => void) => void,
): void {
  const { tree } = kustomization;
  const specs = (name: string) => specsFor(configuration, name);
  for (const entry of kustomization.list('patchesStrategicMerge'))
    guard(() => applyStrategicPatches(resources, entry.openOrInline()));
  for (const entry of kustomization.list('patches')) guard(() => applyPatch(resources, entry, true));
  setNamespace(resources, setting(tree, 'namespace'), specs('namespace'));
  addToNames(resources, setting(tree, 'namePrefix'), '', specs('namePrefix'));
  addToNames(resources, '', setting(tree, 'nameSuffix'), specs('nameSuffix'));
  for (const { tree: label } of kustomization.list('labels')) {
    const own = mergeSpecs(readSpecs(field(label, 'fields')), specs('labels'));
    let standard = isOn(label, 'includeTemplates') ? specs('templateLabels') : [];
    if (isOn(label, 'includeSelectors')) standard = specs('commonLabels');
    else standard = [...standard, { path: 'metadata/labels', create: true }];
    addPairs(resources, field(label, 'pairs'), mergeSpecs(own, standard));
  }
  for (const name of ['commonLabels', 'commonAnnotations'])
    addPairs(resources, field(tree, name), specs(name));
  for (const entry of kustomization.list('patchesJson6902')) guard(() => applyPatch(resources, entry, false));
  for (const entry of kustomization.list('replicas')) setReplicas(resources, entry.tree, specs('replicas'));
  for (const entry of [...kustomization.list('images'), ...kustomization.list('imageTags')])
    setImage(resources, entry.tree, specs('images'));
  for (const entry of kustomization.list('replacements')) guard(() => applyReplacements(resources, [entry]));
}

/** Runs a config from `transformers`. False if it is not one of kustomize's own that is modelled here. */
export function runBuiltin(resources: Resource[], config: Entry): boolean {
  const { tree } = config;
  if (setting(tree, 'apiVersion') !== 'builtin') return false;
  const specs = readSpecs(field(tree, 'fieldSpecs'));
  const rename = (): void => addToNames(resources, setting(tree, 'prefix'), setting(tree, 'suffix'), specs);
  const transformers = new Map(
    Object.entries({
      AnnotationsTransformer: () => addPairs(resources, field(tree, 'annotations'), specs),
      ImageTagTransformer: () => setImage(resources, field(tree, 'imageTag'), specs),
      LabelTransformer: () => addPairs(resources, field(tree, 'labels'), specs),
      NamespaceTransformer: () =>
        setNamespace(resources, setting(tree, 'metadata', 'namespace'), specs, tree),
      PatchJson6902Transformer: () => applyPatch(resources, config, false),
      PatchStrategicMergeTransformer: () => {
        const files = config.list('paths').flatMap((path) => path.openOrInline());
        applyStrategicPatches(resources, [...files, ...config.get('patches').inline()]);
      },
      PatchTransformer: () => applyPatch(resources, config, true),
      PrefixSuffixTransformer: rename,
      PrefixTransformer: rename,
      ReplacementTransformer: () => applyReplacements(resources, config.list('replacements')),
      ReplicaCountTransformer: () => setReplicas(resources, field(tree, 'replica'), specs),
      SuffixTransformer: rename,
    }),
  );
  const run = transformers.get(setting(tree, 'kind'));
  run?.();
  return run !== undefined;
}
