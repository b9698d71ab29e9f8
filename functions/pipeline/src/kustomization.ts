import { applyReplacements, loadReplacements, type Replacement } from '@krm-fleet/apply-replacements/engine';
import { annotationsOf } from '@krm-fleet/kubernetes';
import { addAffixes } from '@krm-fleet/prefix-suffix/engine';
import {
  configKind,
  type ConfigContext,
  type Context,
  type InferFields,
  type Runnable,
} from '@krm-fleet/runtime';
import { setAnnotations } from '@krm-fleet/set-annotations/engine';
import { setImages } from '@krm-fleet/set-image/engine';
import { entryOptions, setLabels } from '@krm-fleet/set-labels/engine';
import { setNamespace } from '@krm-fleet/set-namespace/engine';
import { commonOptions, followingRenames, type CommonOptions } from '@krm-fleet/transform';
import { expandVars } from '@krm-fleet/var-reference/engine';
import { setChild, textOf } from '@krm-fleet/yaml';
import { PIPE_HINT, kustomizationFields } from './kustomization-fields.ts';
import { setReplicas } from './replicas.ts';

type Kustomization = InferFields<typeof kustomizationFields>;

export const kustomization = configKind({
  apiVersion: 'kustomize.config.k8s.io/v1beta1',
  kind: 'Kustomization',
  description:
    "A kustomization's transformer fields, in kustomize's order. Bases, patches, generators and charts are refused.",
  anyCase: true,
  fields: kustomizationFields,
  toOptions(config, context): Runnable {
    refuseBases(config.resources ?? [], context);
    const common = commonOptions(config, context);
    const replacements = loadReplacements(config.replacements, context);
    return { inputs: config.resources, run: (running) => build(config, replacements, common, running) };
  },
});

function refuseBases(resources: string[], { files, report }: ConfigContext): void {
  for (const [index, name] of resources.entries()) {
    const isRemote = /^[\w+]+:\/\/|^git@/.test(name);
    if (!isRemote && (/\.(?:ya?ml|json)$/i.test(name) || files.isFile(name))) continue;
    report.error(
      `"${name}" is not a plain file, and bases are not supported; remove it here, ${PIPE_HINT}`,
      resources,
      [index],
    );
  }
}

function build(
  config: Kustomization,
  replacements: Replacement[],
  common: CommonOptions,
  context: Context,
): void {
  const step = <T>(name: string, value: T | undefined, work: (value: T) => void): void => {
    if (value) context.rule(name, () => work(value));
  };
  // As in kustomize, references follow after replacements, whose paths may select by the old names.
  followingRenames(context, common, () => {
    step('namespace', config.namespace, (namespace) => setNamespace({ ...common, namespace }, context));
    step('namePrefix', config.namePrefix, (text) =>
      addAffixes({ ...common, affixes: [{ side: 'prefix', text }] }, context),
    );
    step('nameSuffix', config.nameSuffix, (text) =>
      addAffixes({ ...common, affixes: [{ side: 'suffix', text }] }, context),
    );
    for (const [index, entry] of (config.labels ?? []).entries()) {
      const exclude = entry.exclude ? [...(common.exclude ?? []), ...entry.exclude] : common.exclude;
      step(`labels[${index}]`, entry.pairs, (labels) =>
        setLabels({ ...common, exclude, labels, ...entryOptions(entry, 'metadata') }, context),
      );
    }
    step('commonLabels', config.commonLabels, (labels) =>
      setLabels({ ...common, labels, depth: 'selectors' }, context),
    );
    step('commonAnnotations', config.commonAnnotations, (annotations) =>
      setAnnotations({ ...common, annotations }, context),
    );
    step('replicas', config.replicas, (counts) => setReplicas(counts, common, context));
    step('images', config.images, (rules) => setImages({ ...common, rules }, context));
    step('replacements', config.replacements, () => applyReplacements(replacements, context, common));
  });
  step('vars', config.vars, (vars) => expandVars({ ...common, vars }, context));
  context.rule('annotations are strings', () => quoteAnnotations(context));
}

/** `kustomize build` does this too, so manifests with `scrape: true` deploy today and must go on doing so. */
function quoteAnnotations({ resources }: Context): void {
  for (const resource of resources.editable) {
    const annotations = annotationsOf(resource) ?? {};
    for (const key of Object.keys(annotations)) {
      const text = typeof annotations[key] === 'string' ? undefined : textOf(annotations, key);
      if (text !== undefined) setChild(annotations, key, text);
    }
  }
}
